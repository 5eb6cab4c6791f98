#include "client/desktop/screens/rooms_screen.hpp"

#include <stdexcept>
#include <utility>

#include "client/desktop/profile/log.hpp"
#include "client/desktop/screens/connection_screen.hpp"

namespace scrump::desktop {
namespace {

constexpr int rooms_per_page = protocol::rooms_per_status;

std::vector<int> room_columns() { return {28, 72, 80, 48}; }

}  // namespace

RoomsScreen::RoomsScreen(Services& shared, Destination destination)
    : MenuScreen(shared), destination_(std::move(destination)) {
    ask_for(0);
}

void RoomsScreen::ask_for(int page_number) {
    page_number_ = page_number;
    try {
        finder_.emplace(ServerFinder::Search{.named = {std::get<net::Address>(destination_.server)},
                                             .first_room = static_cast<std::uint16_t>(page_number * rooms_per_page)});
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
    }
}

void RoomsScreen::update(net::Time /*now*/) {
    if (!finder_) return;
    for (auto& server : finder_->servers()) {
        if (!status_) log_shown("rooms", std::to_string(server.status.room_count));
        status_ = std::move(server.status);
    }
}

MenuPage RoomsScreen::page() {
    MenuPage page{.title = status_ ? status_->name : "Rooms", .message = problem_, .back = closer(), .width = 400};
    page.rows.push_back(button("Any room", [this] { join(std::nullopt); }));
    if (status_) {
        if (status_->room_count > rooms_per_page) page.rows.push_back(pager());
        page.rows.push_back({.kind = MenuRow::Kind::heading,
                             .label = "Room",
                             .cells = {"No.", "Mode", "Map", "Players"},
                             .cell_widths = room_columns()});
        for (const protocol::RoomSummary& room : status_->rooms) page.rows.push_back(row_for(room));
    } else {
        page.rows.push_back(note("Waiting for " + directory::to_string(destination_.server) + "…"));
    }
    page.rows.push_back(button("Back", closer()));
    return page;
}

MenuRow RoomsScreen::row_for(const protocol::RoomSummary& room) {
    const std::string name = room.name.empty() ? "Room " + std::to_string(room.index) : room.name;
    return {.kind = MenuRow::Kind::listing,
            .label = (room.needs_password ? "🔒 " : "") + name,
            .id = std::to_string(room.index),
            .help = room.held > 0 ? std::to_string(room.held) + " held for players who were cut off" : "",
            .cells = {std::to_string(room.index), std::string(traits_of(room.mode).label), room.map,
                      std::to_string(room.players + room.held) + "/" + std::to_string(room.size)},
            .cell_widths = room_columns(),
            .activate = [this, index = room.index] { join(index); }};
}

MenuRow RoomsScreen::pager() {
    const int pages = (status_->room_count - 1) / rooms_per_page + 1;
    return choice("Page", std::to_string(page_number_ + 1) + " of " + std::to_string(pages),
                  [this, pages](int step) { ask_for(cycled(page_number_, step, pages)); });
}

void RoomsScreen::join(std::optional<int> room) {
    destination_.room = room;
    services.screens.close(*this);
    services.open<ConnectionScreen>(destination_);
}

}  // namespace scrump::desktop
