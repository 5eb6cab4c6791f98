#pragma once

#include <future>
#include <optional>
#include <vector>

#include "shared/net/endpoint.hpp"

namespace scrump::desktop {

/// Looks an address up on a thread of its own. Nothing waits for that thread, not even the destructor.
class NameLookup {
public:
    explicit NameLookup(const net::Address& address);

    /// Nothing until the answer has come. Throws std::runtime_error if the name was not found.
    std::optional<std::vector<net::Endpoint>> result() const;

private:
    std::shared_future<std::vector<net::Endpoint>> answer_;
};

}  // namespace scrump::desktop
