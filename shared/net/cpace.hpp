#pragma once

#include <array>
#include <optional>

#include "shared/net/datagram.hpp"
#include "shared/net/keys.hpp"

namespace scrump::net {

/// One side of CPace over ristretto255 and SHA-512, as in draft-irtf-cfrg-cpace-21.
///
/// It is Diffie-Hellman on a generator that is made from the password. The two sides get the same key only if
/// they began with the same password, and a share reveals nothing that a guess could be tested against.
class Cpace {
public:
    enum class Role : std::uint8_t { initiator, responder };
    using Share = std::array<std::uint8_t, 32>;
    using Key = std::array<std::uint8_t, 64>;

    struct Inputs {
        ByteView password;    ///< The draft's PRS.
        ByteView channel;     ///< CI.
        ByteView session_id;  ///< sid.
    };
    /// What one side sent.
    struct Message {
        Share share{};
        ByteView associated;  ///< AD.
    };

    /// `random` must be new for each exchange.
    Cpace(const Inputs& inputs, const Secret& random);

    const Share& share() const { return share_; }
    /// The draft's ISK. Unset if the other side's share is not a usable point.
    std::optional<Key> key(Role own_role, const Message& initiator, const Message& responder) const;
    /// Shows that the sender of `message` has `key`: the draft's explicit key confirmation, with HMAC-SHA-512.
    Key confirmation(const Key& key, const Message& message) const;

private:
    Bytes session_id_;
    Secret scalar_;
    Share share_{};
};

}  // namespace scrump::net
