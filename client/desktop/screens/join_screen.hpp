#pragma once

#include <optional>
#include <vector>

#include "client/desktop/network/server_finder.hpp"
#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// Joins a typed address, a server found on the LAN, or one visited before.
class JoinScreen final : public MenuScreen {
public:
    explicit JoinScreen(Services& shared);

    std::string name() const override { return "join"; }
    void update(net::Time now) override;

private:
    MenuPage page() override;
    void add_lan_rows(MenuPage& page);
    void add_recent_rows(MenuPage& page);
    MenuRow row_for(const FoundServer& server);
    void search();
    void join_typed(bool pick_room);
    void join(const net::Address& address, bool pick_room);

    TextField address_;
    bool spectate_;
    std::string problem_;
    std::optional<ServerFinder> finder_;  ///< Only while this screen is on top.
    bool cannot_search_ = false;
    std::vector<FoundServer> found_;
};

}  // namespace scrump::desktop
