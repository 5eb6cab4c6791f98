#pragma once

#include <optional>

#include "client/desktop/network/server_finder.hpp"
#include "client/desktop/screens/destination.hpp"
#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// Lists one server's rooms, a page at a time.
class RoomsScreen final : public MenuScreen {
public:
    /// `destination` must be an address, since a status query cannot go through a directory.
    RoomsScreen(Services& shared, Destination destination);

    std::string name() const override { return "rooms"; }
    void update(net::Time now) override;

private:
    MenuPage page() override;
    MenuRow row_for(const protocol::RoomSummary& room);
    MenuRow pager();
    void ask_for(int page_number);
    void join(std::optional<int> room);

    Destination destination_;
    int page_number_ = 0;
    std::optional<ServerFinder> finder_;
    std::optional<protocol::StatusReply> status_;
    std::string problem_;
};

}  // namespace scrump::desktop
