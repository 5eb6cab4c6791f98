#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace scrump::net {

using Secret = std::array<std::uint8_t, 32>;

/// An X25519 public key: the identity of a player or a server.
struct PublicKey {
    std::array<std::uint8_t, 32> bytes{};

    auto operator<=>(const PublicKey&) const = default;
};

struct KeyPair {
    Secret secret{};
    PublicKey public_key;

    static KeyPair from_secret(const Secret& secret);
};

/// From the operating system. Only shells call this: a core is given its secrets.
Secret random_secret();

/// Stretches one secret into as many as a core needs.
class SecretSource {
public:
    explicit SecretSource(const Secret& seed) : seed_(seed) {}
    Secret next();
    std::uint64_t next_number();

private:
    Secret seed_;
};

using Sha256 = std::array<std::uint8_t, 32>;
Sha256 sha256(std::span<const std::uint8_t> bytes);

std::string to_hex(std::span<const std::uint8_t> bytes);
/// Reads exactly 64 hexadecimal digits.
std::optional<std::array<std::uint8_t, 32>> key_from_hex(std::string_view text);

}  // namespace scrump::net
