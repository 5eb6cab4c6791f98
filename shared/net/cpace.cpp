#include "shared/net/cpace.hpp"

#include <sodium.h>

#include <algorithm>

#include "shared/net/byte_stream.hpp"

namespace scrump::net {
namespace {

constexpr std::string_view generator_domain = "CPaceRistretto255";
constexpr std::string_view key_domain = "CPaceRistretto255_ISK";
constexpr std::string_view confirmation_domain = "CPaceMac";
constexpr std::size_t sha512_block_bytes = 128;

/// The draft's lv_cat: each part behind its length in LEB128.
Bytes with_lengths(std::initializer_list<ByteView> parts) {
    constexpr std::size_t more_follows = 0x80;
    Bytes out;
    for (const ByteView part : parts) {
        std::size_t length = part.size();
        for (; length >= more_follows; length >>= 7) out.push_back(static_cast<std::uint8_t>(length | more_follows));
        out.push_back(static_cast<std::uint8_t>(length));
        put_bytes(out, part);
    }
    return out;
}

Cpace::Key sha512(std::initializer_list<ByteView> parts) {
    Bytes joined;
    for (const ByteView part : parts) put_bytes(joined, part);
    Cpace::Key hash;
    crypto_hash_sha512(hash.data(), joined.data(), joined.size());
    return hash;
}

Cpace::Share generator_for(const Cpace::Inputs& inputs) {
    // The padding gives the password a block of the hash to itself.
    const Bytes first = with_lengths({bytes_of(generator_domain), inputs.password});
    const Bytes padding(sha512_block_bytes - std::min(first.size() + 1, sha512_block_bytes));
    const Cpace::Key hash = sha512({first, with_lengths({padding, inputs.channel, inputs.session_id})});
    Cpace::Share generator;
    crypto_core_ristretto255_from_hash(generator.data(), hash.data());
    return generator;
}

/// Unset for a point that does not decode, and for the identity.
std::optional<Cpace::Share> multiply(const Secret& scalar, const Cpace::Share& point) {
    Cpace::Share product;
    if (crypto_scalarmult_ristretto255(product.data(), scalar.data(), point.data()) != 0) return std::nullopt;
    return product;
}

}  // namespace

Cpace::Cpace(const Inputs& inputs, const Secret& random)
    : session_id_(inputs.session_id.begin(), inputs.session_id.end()), scalar_(random) {
    scalar_.back() &= 0x0F;  // A scalar has 252 bits.
    share_ = multiply(scalar_, generator_for(inputs)).value_or(Share{});
}

std::optional<Cpace::Key> Cpace::key(Role own_role, const Message& initiator, const Message& responder) const {
    const auto point = multiply(scalar_, own_role == Role::initiator ? responder.share : initiator.share);
    if (!point) return std::nullopt;
    return sha512({with_lengths({bytes_of(key_domain), session_id_, *point}),
                   with_lengths({initiator.share, initiator.associated, responder.share, responder.associated})});
}

Cpace::Key Cpace::confirmation(const Key& key, const Message& message) const {
    const Key mac_key = sha512({bytes_of(confirmation_domain), session_id_, key});
    const Bytes text = with_lengths({message.share, message.associated});
    crypto_auth_hmacsha512_state state;
    crypto_auth_hmacsha512_init(&state, mac_key.data(), mac_key.size());
    crypto_auth_hmacsha512_update(&state, text.data(), text.size());
    Key tag;
    crypto_auth_hmacsha512_final(&state, tag.data());
    return tag;
}

}  // namespace scrump::net
