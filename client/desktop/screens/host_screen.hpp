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
    MenuPage page() override;
    bool password_is_too_long() const;
    void start();

    Hosting hosting_;
    std::vector<std::string> maps_;  ///< The first is empty, for all of them in turn.
    int map_ = 0;
    TextField password_;
};

}  // namespace scrump::desktop
