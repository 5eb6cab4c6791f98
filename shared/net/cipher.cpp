#include "shared/net/cipher.hpp"

#include <sodium.h>

#include "shared/net/byte_stream.hpp"

namespace scrump::net {
namespace {

/// Four zero bytes, then the counter.
std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce_for(std::uint64_t counter) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce{};
    std::memcpy(&nonce[4], &counter, sizeof counter);
    return nonce;
}

}  // namespace

void encrypt(const Secret& key, std::uint64_t counter, ByteView associated, ByteView plain, std::uint8_t* sealed) {
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, nullptr, plain.data(), plain.size(), associated.data(),
                                              associated.size(), nullptr, nonce_for(counter).data(), key.data());
}

bool decrypt(const Secret& key, std::uint64_t counter, ByteView associated, ByteView sealed, std::uint8_t* plain) {
    return sealed.size() >= tag_bytes && crypto_aead_chacha20poly1305_ietf_decrypt(
                                             plain, nullptr, nullptr, sealed.data(), sealed.size(), associated.data(),
                                             associated.size(), nonce_for(counter).data(), key.data()) == 0;
}

}  // namespace scrump::net
