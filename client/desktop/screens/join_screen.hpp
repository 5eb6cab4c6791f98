#pragma once

#include <optional>
#include <vector>

#include "client/desktop/network/server_finder.hpp"
#include "client/desktop/screens/menu_screen.hpp"
#include "shared/directory/invite.hpp"

namespace scrump::desktop {

/// Joins by a typed or pasted invite or address, a server found on the LAN, or one visited before.
class JoinScreen final : public MenuScreen {
public:
    explicit JoinScreen(Services& shared);
    /// With text that was given elsewhere, and what is wrong with it.
    JoinScreen(Services& shared, std::string_view typed, std::string_view cause);

    std::string name() const override { return "join"; }
    void update(net::Time now) override;

private:
    MenuPage page() override;
    void add_lan_rows(MenuPage& page);
    void add_recent_rows(MenuPage& page);
    MenuRow row_for(const FoundServer& server);
    void search();
    void join_typed(bool pick_room);
    void paste();
    /// Nothing if the field has neither an invite nor an address, and then the page says why.
    std::optional<directory::Destination> read_field();
    void refuse(std::string_view cause);
    void join(const directory::Destination& server, bool pick_room, bool on_lan = false);

    TextField address_;
    bool spectate_;
    std::string problem_;
    std::optional<ServerFinder> finder_;  ///< Only while this screen is on top.
    bool cannot_search_ = false;
    std::vector<FoundServer> found_;
};

}  // namespace scrump::desktop
