#pragma once

#include <optional>

#include "client/desktop/network/public_servers.hpp"
#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// Reads the directories' lists, and gives way to a ConnectionScreen with the best servers on them.
class QuickPlayScreen final : public MenuScreen {
public:
    explicit QuickPlayScreen(Services& shared) : MenuScreen(shared) {}

    std::string name() const override { return "quick play"; }
    void update(net::Time now) override;

private:
    MenuPage page() override;
    void give_up();

    std::optional<PublicServers> list_;
    net::Time choose_at_;
    std::string problem_;
};

}  // namespace scrump::desktop
