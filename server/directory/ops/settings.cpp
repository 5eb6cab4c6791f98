#include "server/directory/ops/settings.hpp"

#include <algorithm>

#include "server/ops/settings/layers.hpp"

namespace scrump::directory {
namespace {

constexpr int most_of_a_kind = 1'000'000;
constexpr std::size_t longest_host_name = 253;

/// Sockets and files are set up from these.
constexpr std::array fixed_at_start{"bind",      "port",     "public_address", "http_bind",
                                    "http_port", "data_dir", "receive_buffer", "log_format"};

std::optional<net::Address> read_public_address(const std::string& text) {
    if (text.empty()) return std::nullopt;
    try {
        return parse_public_address(text);
    } catch (const std::invalid_argument&) {
        throw std::invalid_argument("must be host, host:port or [v6]:port, not " + server::quote(text));
    }
}

std::string public_address_text(const std::optional<net::Address>& address) {
    if (!address) return "";
    return address->port == 0 ? address->host : net::to_string(*address);
}

std::vector<Setting> make_table() {
    using namespace server::rows;
    std::vector<Setting> table{
        address("bind", &Settings::bind, "The address to listen on; * is every address, IPv4 and IPv6"),
        number("port", &Settings::port, 0, server::max_port, "The UDP port; 0 picks a free one"),
        setting<std::string>("public_address", &Settings::public_address, "ADDRESS",
                             "For the invites on the page; by default, the name that it was fetched by",
                             read_public_address, public_address_text),
        address("http_bind", &Settings::http_bind, "The address for the page, the list, health and metrics"),
        number("http_port", &Settings::http_port, 0, server::max_port, "The TCP port for those; 0 turns them off"),
        setting<std::string>("data_dir", &Settings::data_dir, "FOLDER",
                             "Holds the key, the bans, who is verified and the admin socket", read_folder, path_text),
        number("max_servers", &Settings::max_servers, 1, most_of_a_kind, "Registered servers"),
        number("max_servers_per_address", &Settings::max_servers_per_address, 1, most_of_a_kind,
               "Those from one IPv4 address or IPv6 /64"),
        number("max_guests", &Settings::max_guests, 1, most_of_a_kind, "Players who came by an invite"),
        number("max_guests_per_address", &Settings::max_guests_per_address, 1, most_of_a_kind,
               "Those from one address, once half of all places are taken"),
        number("guest_kb_per_second", &Settings::guest_kb_per_second, 16, most_of_a_kind,
               "Relayed to each guest; a quarter of it from each"),
        number("relay_kb_per_second", &Settings::relay_kb_per_second, 0, 100 * most_of_a_kind,
               "Relayed in all; 0 turns the relay off"),
        number("relay_gb_per_day", &Settings::relay_gb_per_day, 0, most_of_a_kind, "Relayed in all; 0 for no limit"),
        number("receive_buffer", &Settings::receive_buffer, 4096, 1 << 29, "Bytes to ask the kernel for"),
        choice("log_level", &Settings::log_level, server::log_level_names, "The least that is logged"),
        choice("log_format", &Settings::log_format, server::log_format_names, "The form of each log line"),
    };
    for (Setting& each : table) each.needs_restart = std::ranges::count(fixed_at_start, each.key) > 0;
    return table;
}

}  // namespace

Limits Settings::limits() const {
    return {.servers = max_servers,
            .servers_per_address = max_servers_per_address,
            .guests = max_guests,
            .guests_per_address = max_guests_per_address,
            .relay_bytes_per_second_each = guest_kb_per_second * bytes_per_kb,
            .relay_bytes_per_second = relay_kb_per_second * bytes_per_kb,
            .relay_bytes_per_day = relay_gb_per_day * bytes_per_gb};
}

std::span<const Setting> setting_table() {
    static const std::vector<Setting> table = make_table();
    return table;
}

std::string config_text(const Settings& settings) {
    std::string text;
    for (const Setting& setting : setting_table()) {
        const std::string line = setting.key + " = " + server::toml_text(setting.get(settings));
        text += server::with_origin(line, setting.key, settings.origins) + '\n';
    }
    return text;
}

net::Address parse_public_address(std::string_view text) {
    constexpr auto name_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    net::Address address = net::parse_address(text.substr(0, text.find_last_not_of(' ') + 1), 0);
    const bool is_name = address.host.size() <= longest_host_name &&
                         address.host.find_first_not_of(name_characters) == std::string::npos;
    if (is_name) return address;
    const auto ip = net::parse_ip(address.host);
    if (!ip) throw std::invalid_argument("it is no host's name or IP address");
    return {net::to_string(*ip), address.port};
}

}  // namespace scrump::directory
