#pragma once

#include "client/core/path.hpp"
#include "client/desktop/screens/invitation.hpp"
#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// The menu over a match, which goes on behind it.
class PauseScreen final : public MenuScreen {
public:
    /// `invitation` is null unless the player hosts for friends. `path` is followed as it changes.
    PauseScreen(Services& shared, Invitation* invitation, const client::Path& path)
        : MenuScreen(shared), invitation_(invitation), path_(path) {}

    std::string name() const override { return "pause"; }

private:
    MenuPage page() override;

    Invitation* invitation_;
    const client::Path& path_;
};

}  // namespace scrump::desktop
