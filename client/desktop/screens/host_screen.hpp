#pragma once

#include <vector>

#include "client/desktop/network/local_server.hpp"
#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// Sets up a game on this computer, against bots alone or open to friends.
class HostScreen final : public MenuScreen {
public:
    HostScreen(Services& shared, bool for_friends);

    std::string name() const override { return hosting_.for_friends ? "host" : "bots"; }

private:
    enum class Guests : std::uint8_t { invite_or_password, invite, anyone, listed };

    /// How friends outside the LAN get here.
    struct Reach {
        std::optional<net::Address> directory;
        bool port_mapping = false;
    };

    MenuPage page() override;
    void add_friend_rows(MenuPage& page);
    std::string explain_reach() const;
    void change_reach(int step);
    bool password_is_too_long() const;
    void start();

    Hosting hosting_;
    std::vector<std::string> maps_;  ///< The first is empty, for all of them in turn.
    int map_ = 0;
    std::vector<Reach> reaches_;  ///< The last is the LAN alone.
    int reach_ = 0;
    Guests guests_ = Guests::invite_or_password;
    TextField password_;
};

}  // namespace scrump::desktop
