#include "shared/net/keys.hpp"

#include <sodium.h>

#include <cstring>
#include <stdexcept>

namespace scrump::net {
namespace {

/// Every use of libsodium starts from a key or a secret, so this is the one place that must call it.
void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
}

}  // namespace

KeyPair KeyPair::from_secret(const Secret& secret) {
    start_sodium();
    KeyPair pair{.secret = secret};
    crypto_scalarmult_base(pair.public_key.bytes.data(), secret.data());
    return pair;
}

Secret random_secret() {
    start_sodium();
    Secret secret;
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

Secret SecretSource::next() {
    // The seed is replaced each time, so a later leak of it gives away no earlier secret.
    std::array<Secret, 2> stream;
    randombytes_buf_deterministic(stream.data(), sizeof stream, seed_.data());
    seed_ = stream[0];
    return stream[1];
}

std::uint64_t SecretSource::next_number() {
    std::uint64_t number = 0;
    std::memcpy(&number, next().data(), sizeof number);
    return number;
}

Sha256 sha256(std::span<const std::uint8_t> bytes) {
    Sha256 hash;
    crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
    return hash;
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
    std::string text(bytes.size() * 2 + 1, '\0');
    sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
    text.pop_back();
    return text;
}

std::optional<std::array<std::uint8_t, 32>> key_from_hex(std::string_view text) {
    std::array<std::uint8_t, 32> key{};
    if (text.size() != key.size() * 2) return std::nullopt;
    if (sodium_hex2bin(key.data(), key.size(), text.data(), text.size(), nullptr, nullptr, nullptr) != 0) {
        return std::nullopt;
    }
    return key;
}

}  // namespace scrump::net
