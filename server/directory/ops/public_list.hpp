#pragma once

#include <span>

#include "server/directory/core/reports.hpp"
#include "server/directory/ops/addressed_text.hpp"

namespace scrump::directory {

/// What anyone may see: only the servers that ask to be listed, and never where they are.
struct PublicList {
    static constexpr std::size_t most_on_the_page = 200;

    explicit PublicList(std::span<const ServerRecord> servers);

    /// The gaps are for what `invite_start` gives.
    AddressedText page;
    AddressedText json;
};

/// All of an invite before its code.
std::string invite_start(const net::Address& directory);

}  // namespace scrump::directory
