#pragma once

#include <optional>

#include "shared/net/datagram.hpp"
#include "shared/net/keys.hpp"

namespace scrump::net {

struct SessionKeys {
    Secret send{};
    Secret receive{};
};

/// Noise_XX_25519_ChaChaPoly_SHA256 (revision 34), with the prologue "scrump":
///
///     -> e
///     <- e, ee, s, es
///     -> s, se
///
/// The client starts, and the two sides take turns to write and read.
class NoiseHandshake {
public:
    enum class Role : std::uint8_t { initiator, responder };

    NoiseHandshake(Role role, const KeyPair& identity, const Secret& ephemeral);

    /// Unset if the other side's key is one of the few that give no secret.
    std::optional<Bytes> write(ByteView payload);
    /// The payload. A message that is rejected changes nothing, so the true one can still follow it.
    std::optional<Bytes> read(ByteView message);

    /// Proven once the message that carries it has been read.
    const PublicKey& remote_identity() const { return remote_identity_; }
    /// Of all that has been said so far. Both sides have the same, unless someone is in the middle.
    const Sha256& hash() const { return hash_; }
    /// After the third message.
    SessionKeys split() const;

private:
    enum class Token : std::uint8_t { e, s, ee, es, se };

    std::span<const Token> next_pattern();
    std::optional<Bytes> read_in_place(ByteView message);
    void mix_hash(ByteView data);
    bool mix_shared_secret(Token token);
    void encrypt_and_hash(ByteView plain, Bytes& out);
    std::optional<Bytes> decrypt_and_hash(ByteView sealed);

    Role role_;
    int messages_done_ = 0;
    KeyPair identity_;
    KeyPair ephemeral_;
    PublicKey remote_identity_;
    PublicKey remote_ephemeral_;
    Sha256 hash_{};
    Secret chaining_key_{};
    std::optional<Secret> key_;
    std::uint64_t nonce_ = 0;
};

}  // namespace scrump::net
