#include "client/desktop/screens/server_rows.hpp"

#include "client/desktop/network/sentence.hpp"
#include "client/desktop/profile/destination_text.hpp"
#include "shared/game/modes.hpp"
#include "shared/protocol/version.hpp"
#include "shared/text/unicode.hpp"

namespace scrump::desktop {
namespace {

std::vector<int> server_columns() { return {28, 76, 76, 56, 34, 54}; }

/// Only a directory may give that mark, so a server's own texts lose it.
std::string without_verified_mark(std::string_view text) {
    std::u32string characters = from_utf8(text);
    std::erase(characters, U'✓');
    return to_utf8(characters);
}

std::string mode_label(const std::string& name) {
    for (const auto& traits : mode_traits) {
        if (traits.name == name) return std::string{traits.label};
    }
    return without_verified_mark(name);
}

std::string server_help(const PublicServer& server) {
    if (!server.is_this_version()) return explain_other_version(server);
    std::string help = server.listing.verified ? "✓ Verified by " : "Listed at ";
    help += directory_label(server.listed_at);
    if (server.description().needs_password) help += "  ·  🔒 Needs a password";
    if (server.is_full()) help += "  ·  Full";
    return help;
}

}  // namespace

MenuRow server_heading() {
    return {.kind = MenuRow::Kind::heading,
            .label = "Server",
            .cells = {"", "Mode", "Map", "People", "Bots", "Ping"},
            .cell_widths = server_columns()};
}

MenuRow server_row(const PublicServer& server) {
    const directory::Description& about = server.description();
    std::string marks = about.needs_password ? "🔒" : "";
    if (server.listing.verified) marks += " ✓";
    return {.kind = MenuRow::Kind::listing,
            .label = without_verified_mark(about.name),
            .id = net::to_string(server.listed_at) + net::to_hex(server.listing.key.bytes),
            .help = server_help(server),
            .cells = {marks, server.is_this_version() ? mode_label(about.mode) : "Other version",
                      without_verified_mark(about.map),
                      std::to_string(about.people) + "/" + std::to_string(about.capacity), std::to_string(about.bots),
                      (server.ping_is_measured ? "" : "~") + std::to_string(server.ping_ms) + " ms"},
            .cell_widths = server_columns(),
            .greyed = !server.is_this_version()};
}

MenuRow unlisted_row(const Favourite& favourite) {
    return {.kind = MenuRow::Kind::listing,
            .label = without_verified_mark(favourite.name),
            .id = net::to_hex(favourite.key.bytes),
            .help = "None of your directories lists it now",
            .cells = {"Not listed"},
            .greyed = true};
}

std::string explain_other_version(const PublicServer& server) {
    return as_sentence(protocol::explain_mismatch({server.description().protocol, server.description().release}));
}

std::string explain_problems(const PublicServers& list) {
    std::string lines;
    for (const auto& problem : list.problems()) {
        lines += lines.empty() ? "" : "\n";
        lines += "No list from " + directory_label(problem.directory) + ": " + problem.cause + ".";
    }
    return lines;
}

}  // namespace scrump::desktop
