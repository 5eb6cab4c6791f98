#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "shared/net/keys.hpp"

// An invite's code is 80 bits of a hash of the host's key and a secret salt. It does three jobs:
//
// - It finds the host. The directory files the host under another hash, the *lookup*, and is never told the code.
// - It commits to the key. The directory hands out the key, and the salt masked with the code. A guest unmasks the
//   salt and hashes the two again; to fit another key to the same code would take 2^80 tries.
// - It admits. A guest proves inside the game's handshake that it has the code, which the directory cannot.
namespace scrump::directory {

struct Code {
    std::array<std::uint8_t, 10> bytes{};

    auto operator<=>(const Code&) const = default;
};

using Lookup = std::uint64_t;
using Salt = std::array<std::uint8_t, 16>;
using InviteProof = std::array<std::uint8_t, 32>;

struct HostCode {
    Code code;
    Salt masked_salt{};
};

/// The same for the same key and `renewal`, so a host stores only how often it has renewed its invite.
HostCode make_code(const net::KeyPair& host, std::uint32_t renewal);

Lookup lookup_of(const Code& code);
bool commits_to(const Code& code, const net::PublicKey& key, const Salt& masked_salt);
/// `handshake_hash` is Noise's after its second message, so a proof is of no use in another handshake.
InviteProof prove_invite(const Code& code, const net::Sha256& handshake_hash);

}  // namespace scrump::directory
