#include "client/desktop/screens/join_screen.hpp"

#include <algorithm>
#include <stdexcept>

#include "client/desktop/profile/log.hpp"
#include "client/desktop/screens/connection_screen.hpp"
#include "client/desktop/screens/rooms_screen.hpp"

namespace scrump::desktop {
namespace {

constexpr std::size_t longest_address = 260;
constexpr std::size_t least_rows = 8;

std::string players_text(const protocol::StatusReply& status) {
    return std::to_string(status.players) + "/" + std::to_string(status.capacity);
}

std::string ping_text(const FoundServer& server) {
    return std::to_string(std::chrono::ceil<std::chrono::milliseconds>(server.ping).count()) + " ms";
}

std::string trimmed(const std::string& text) {
    const auto first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

}  // namespace

JoinScreen::JoinScreen(Services& shared)
    : MenuScreen(shared), address_(longest_address), spectate_(shared.options.spectate) {}

void JoinScreen::update(net::Time /*now*/) {
    if (services.screens.screens().back().get() != this) return finder_.reset();
    if (!finder_ && !cannot_search_) search();
    if (!finder_) return;
    auto found = finder_->servers();
    for (const FoundServer& server : found) {
        if (std::ranges::count(found_, server.address, &FoundServer::address) > 0) continue;
        log_shown("server", server.status.name + ", " + net::to_string(server.address) + ", " +
                                players_text(server.status) + ", " + ping_text(server));
    }
    found_ = std::move(found);
}

void JoinScreen::search() {
    try {
        finder_.emplace(ServerFinder::Search{.lan = true, .named = services.settings().recent_servers});
    } catch (const std::runtime_error& error) {
        cannot_search_ = true;
        problem_ = error.what();
    }
}

MenuPage JoinScreen::page() {
    MenuPage page{.title = "Join a game", .message = problem_, .back = closer(), .width = 400};
    page.rows = {
        {.kind = MenuRow::Kind::field,
         .label = "Address",
         .value = "host, host:port or [v6]:port",
         .help = "Type or paste an address, then press Enter",
         .field = &address_,
         .activate = [this] { join_typed(false); }},
        choice("Join as", spectate_ ? "Spectator" : "Player", [this](int) { spectate_ = !spectate_; }),
    };
    if (!address_.characters().empty()) {
        page.rows.push_back(button("Join", [this] { join_typed(false); }));
        page.rows.push_back(button("Pick a room", [this] { join_typed(true); }));
    }
    add_lan_rows(page);
    add_recent_rows(page);
    // Spare rows keep the panel still while the first few servers turn up.
    while (page.rows.size() < least_rows) page.rows.push_back(note(""));
    page.rows.push_back(button("Back", closer()));
    return page;
}

void JoinScreen::add_lan_rows(MenuPage& page) {
    page.rows.push_back(heading("On your network"));
    for (const FoundServer& server : found_) {
        if (server.on_lan) page.rows.push_back(row_for(server));
    }
    if (!page.rows.back().takes_focus()) page.rows.push_back(note("Looking for games…"));
}

void JoinScreen::add_recent_rows(MenuPage& page) {
    page.rows.push_back(heading("Recent"));
    for (const net::Address& address : services.settings().recent_servers) {
        const auto server = std::ranges::find(found_, address, &FoundServer::address);
        if (server != found_.end()) {
            page.rows.push_back(row_for(*server));
        } else {
            page.rows.push_back({.kind = MenuRow::Kind::listing,
                                 .label = net::to_string(address),
                                 .cells = {"No answer yet"},
                                 .activate = [this, address] { join(address, false); }});
        }
    }
    if (!page.rows.back().takes_focus()) page.rows.push_back(note("Servers that you join will be listed here"));
}

MenuRow JoinScreen::row_for(const FoundServer& server) {
    const protocol::StatusReply& status = server.status;
    if (status.version.protocol != protocol::protocol_version) {
        return {.kind = MenuRow::Kind::listing,
                .label = status.name,
                .help = net::to_string(server.address) + "  ·  " + protocol::explain_mismatch(status.version),
                .cells = {"Other version", players_text(status), ping_text(server)},
                .activate = [this, address = server.address] { join(address, false); }};
    }
    const bool many_rooms = status.room_count > 1;
    const std::string where = many_rooms             ? std::to_string(status.room_count) + " rooms"
                              : status.rooms.empty() ? ""
                                                     : status.rooms.front().map;
    return {.kind = MenuRow::Kind::listing,
            .label = (status.needs_password ? "🔒 " : "") + status.name,
            .help = net::to_string(server.address) + "  ·  " + std::string(traits_of(status.mode).label),
            .cells = {where, players_text(status), ping_text(server)},
            .activate = [this, address = server.address, many_rooms] { join(address, many_rooms); }};
}

void JoinScreen::join_typed(bool pick_room) {
    try {
        join(net::parse_address(trimmed(address_.text())), pick_room);
    } catch (const std::invalid_argument& error) {
        problem_ = std::string{"That will not do as an address: "} + error.what();
        log_shown("problem", problem_);
    }
}

void JoinScreen::join(const net::Address& address, bool pick_room) {
    problem_.clear();
    const Destination destination{.address = address, .spectate = spectate_};
    if (pick_room) {
        services.open<RoomsScreen>(destination);
    } else {
        services.open<ConnectionScreen>(destination);
    }
}

}  // namespace scrump::desktop
