#include "shared/net/noise.hpp"

#include <sodium.h>

#include <tuple>

#include "shared/net/byte_stream.hpp"
#include "shared/net/cipher.hpp"

namespace scrump::net {
namespace {

constexpr std::string_view protocol_name = "Noise_XX_25519_ChaChaPoly_SHA256";
constexpr std::array<std::uint8_t, 6> prologue{'s', 'c', 'r', 'u', 'm', 'p'};

Secret hmac(const Secret& key, ByteView data) {
    Secret mac;
    crypto_auth_hmacsha256(mac.data(), data.data(), data.size(), key.data());
    return mac;
}

std::pair<Secret, Secret> hkdf(const Secret& chaining_key, ByteView material) {
    const Secret temporary = hmac(chaining_key, material);
    const Secret first = hmac(temporary, std::array<std::uint8_t, 1>{1});
    Bytes second_input(first.begin(), first.end());
    second_input.push_back(2);
    return {first, hmac(temporary, second_input)};
}

}  // namespace

NoiseHandshake::NoiseHandshake(Role role, const KeyPair& identity, const Secret& ephemeral)
    : role_(role), identity_(identity), ephemeral_(KeyPair::from_secret(ephemeral)) {
    static_assert(protocol_name.size() == sizeof(Sha256), "a name of this length is used as it is");
    std::ranges::copy(protocol_name, hash_.begin());
    chaining_key_ = hash_;
    mix_hash(prologue);
}

std::span<const NoiseHandshake::Token> NoiseHandshake::next_pattern() {
    static constexpr std::array first{Token::e};
    static constexpr std::array second{Token::e, Token::ee, Token::s, Token::es};
    static constexpr std::array third{Token::s, Token::se};
    static constexpr std::array<std::span<const Token>, 3> patterns{first, second, third};
    return patterns.at(messages_done_++);
}

std::optional<Bytes> NoiseHandshake::write(ByteView payload) {
    Bytes message;
    for (const Token token : next_pattern()) {
        if (token == Token::e) {
            put(message, ephemeral_.public_key);
            mix_hash(ephemeral_.public_key.bytes);
        } else if (token == Token::s) {
            encrypt_and_hash(identity_.public_key.bytes, message);
        } else if (!mix_shared_secret(token)) {
            return std::nullopt;
        }
    }
    encrypt_and_hash(payload, message);
    return message;
}

std::optional<Bytes> NoiseHandshake::read(ByteView message) {
    NoiseHandshake trial = *this;
    auto payload = trial.read_in_place(message);
    if (payload) *this = trial;
    return payload;
}

std::optional<Bytes> NoiseHandshake::read_in_place(ByteView message) {
    ByteReader reader(message);
    for (const Token token : next_pattern()) {
        if (token == Token::e) {
            remote_ephemeral_ = reader.take<PublicKey>();
            mix_hash(remote_ephemeral_.bytes);
        } else if (token == Token::s) {
            const auto key = decrypt_and_hash(reader.take_bytes(sizeof(PublicKey) + tag_bytes));
            if (!key) return std::nullopt;
            remote_identity_ = ByteReader(*key).take<PublicKey>();
        } else if (!mix_shared_secret(token)) {
            return std::nullopt;
        }
        if (!reader.ok()) return std::nullopt;
    }
    return decrypt_and_hash(reader.rest());
}

SessionKeys NoiseHandshake::split() const {
    const auto [to_responder, to_initiator] = hkdf(chaining_key_, {});
    return role_ == Role::initiator ? SessionKeys{to_responder, to_initiator} : SessionKeys{to_initiator, to_responder};
}

void NoiseHandshake::mix_hash(ByteView data) {
    Bytes joined(hash_.begin(), hash_.end());
    put_bytes(joined, data);
    hash_ = sha256(joined);
}

bool NoiseHandshake::mix_shared_secret(Token token) {
    // A token's first letter is the initiator's key, and its second the responder's.
    const Token own_identity = role_ == Role::initiator ? Token::se : Token::es;
    const Token remote_identity = role_ == Role::initiator ? Token::es : Token::se;
    const KeyPair& own = token == own_identity ? identity_ : ephemeral_;
    const PublicKey& remote = token == remote_identity ? remote_identity_ : remote_ephemeral_;

    Secret shared;
    if (crypto_scalarmult(shared.data(), own.secret.data(), remote.bytes.data()) != 0) return false;
    std::tie(chaining_key_, key_) = hkdf(chaining_key_, shared);
    nonce_ = 0;
    return true;
}

void NoiseHandshake::encrypt_and_hash(ByteView plain, Bytes& out) {
    Bytes sealed(plain.begin(), plain.end());
    if (key_) {
        sealed.resize(plain.size() + tag_bytes);
        encrypt(*key_, nonce_++, hash_, plain, sealed.data());
    }
    mix_hash(sealed);
    put_bytes(out, sealed);
}

std::optional<Bytes> NoiseHandshake::decrypt_and_hash(ByteView sealed) {
    Bytes plain(sealed.begin(), sealed.end());
    if (key_) {
        if (!decrypt(*key_, nonce_++, hash_, sealed, plain.data())) return std::nullopt;
        plain.resize(sealed.size() - tag_bytes);
    }
    mix_hash(sealed);
    return plain;
}

}  // namespace scrump::net
