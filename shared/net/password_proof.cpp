#include "shared/net/password_proof.hpp"

#include <sodium.h>

#include "shared/net/byte_stream.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::net {

// Composed, because keyboards and systems differ in how they spell an accent.
PasswordProof::PasswordProof(Side side, std::string_view password, const Sha256& first_hash, const Secret& random)
    : side_(side), cpace_({bytes_of(composed(password)), bytes_of("scrump"), first_hash}, random) {}

std::optional<PasswordProof::Proofs> PasswordProof::proofs(ByteView other_share, const Sha256& second_hash) const {
    if (other_share.size() != sizeof(Share)) return std::nullopt;
    const auto other = ByteReader(other_share).take<Share>();
    const bool is_server = side_ == Side::server;
    const Cpace::Message server{is_server ? share() : other};
    const Cpace::Message client{is_server ? other : share(), second_hash};

    const auto key = cpace_.key(is_server ? Cpace::Role::initiator : Cpace::Role::responder, server, client);
    if (!key) return std::nullopt;
    const auto proof_of = [&](const Cpace::Message& message) {
        const Cpace::Key tag = cpace_.confirmation(*key, message);
        return ByteReader(tag).take<Proof>();
    };
    return Proofs{proof_of(client), proof_of(server)};
}

bool matches(ByteView given, const PasswordProof::Proof& wanted) {
    return given.size() == wanted.size() && crypto_verify_32(given.data(), wanted.data()) == 0;
}

}  // namespace scrump::net
