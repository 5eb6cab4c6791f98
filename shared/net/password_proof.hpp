#pragma once

#include <optional>
#include <string_view>

#include "shared/net/cpace.hpp"

namespace scrump::net {

/// Lets a client and a server show each other that they have the same password, without either sending it.
///
///     <- the server's share                       with Noise message 2
///     -> the client's share, the client's proof   with Noise message 3
///     <- the server's proof                       with the answer, only if the client's was right
///
/// An impostor at either end gets one guess for each handshake. The proofs cover Noise's hash, so they are of no
/// use in another handshake, and someone in the middle cannot pass them on.
class PasswordProof {
public:
    using Share = Cpace::Share;
    using Proof = std::array<std::uint8_t, 32>;
    enum class Side : std::uint8_t { client, server };

    struct Proofs {
        Proof client{};
        Proof server{};
    };

    /// `first_hash` is Noise's hash after its first message.
    PasswordProof(Side side, std::string_view password, const Sha256& first_hash, const Secret& random);

    const Share& share() const { return cpace_.share(); }
    /// `second_hash` is Noise's hash after its second message. Unset if `other_share` is not usable.
    std::optional<Proofs> proofs(ByteView other_share, const Sha256& second_hash) const;

private:
    Side side_;
    Cpace cpace_;
};

/// In constant time.
bool matches(ByteView given, const PasswordProof::Proof& wanted);

}  // namespace scrump::net
