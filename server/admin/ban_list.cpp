#include "server/admin/ban_list.hpp"

namespace scrump::server {

Bans in_force(std::span<const Ban> bans) {
    Bans sets;
    for (const Ban& ban : bans) {
        if (const auto key = net::key_from_hex(ban.target)) sets.keys.insert({*key});
        if (const auto address = net::parse_ip(ban.target)) sets.addresses.insert(*address);
    }
    return sets;
}

std::optional<std::string> ban_target(const std::string& text) {
    if (const auto key = net::key_from_hex(text)) return net::to_hex(*key);
    if (const auto address = net::parse_ip(text)) return to_string(*address);
    return std::nullopt;
}

bool abbreviates(std::string_view text, std::string_view key) {
    constexpr std::size_t fewest_digits = 8;
    return text.size() >= fewest_digits && net::key_from_hex(key) && key.starts_with(text);
}

}  // namespace scrump::server
