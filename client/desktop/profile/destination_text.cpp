#include "client/desktop/profile/destination_text.hpp"

#include <ranges>

namespace scrump::desktop {
namespace {

/// Four groups with dashes between them, of which at least three have a code's four characters.
bool is_nearly_a_code(std::string_view text) {
    if (text.find_first_of(".:") != std::string_view::npos) return false;
    int groups = 0;
    int whole_groups = 0;
    for (const auto group : std::views::split(text, '-')) {
        ++groups;
        if (std::ranges::distance(group) == 4) ++whole_groups;
    }
    return groups == 4 && whole_groups >= 3;
}

}  // namespace

directory::Destination parse_typed_destination(std::string_view text, bool has_directory) {
    auto destination = directory::parse_destination(text, has_directory);
    const auto* address = std::get_if<net::Address>(&destination);
    const bool has_port = text.find(':') != std::string_view::npos;
    if (address != nullptr && !has_port && is_nearly_a_code(address->host)) return directory::parse_invite(text);
    return destination;
}

std::string without_code(const directory::Destination& destination) {
    const auto* invite = std::get_if<directory::Invite>(&destination);
    if (invite == nullptr) return directory::to_string(destination);
    if (!invite->address) return "the invite";
    return invite->key ? net::to_string(*invite->address) : "the invite at " + directory_label(*invite->address);
}

std::string directory_label(const net::Address& address) {
    const std::string text = net::to_string(address);
    return address.port == directory::default_port ? text.substr(0, text.rfind(':')) : text;
}

}  // namespace scrump::desktop
