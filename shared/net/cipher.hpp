#pragma once

#include "shared/net/datagram.hpp"
#include "shared/net/keys.hpp"

namespace scrump::net {

inline constexpr std::size_t tag_bytes = 16;

/// Noise's ChaChaPoly. `sealed` has room for `plain` and the tag. A counter must never be used twice with a key.
void encrypt(const Secret& key, std::uint64_t counter, ByteView associated, ByteView plain, std::uint8_t* sealed);

/// False if anything was altered. `plain` has room for `sealed` less the tag.
bool decrypt(const Secret& key, std::uint64_t counter, ByteView associated, ByteView sealed, std::uint8_t* plain);

}  // namespace scrump::net
