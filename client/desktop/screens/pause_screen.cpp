#include "client/desktop/screens/pause_screen.hpp"

#include "client/desktop/screens/settings_screen.hpp"

namespace scrump::desktop {

MenuPage PauseScreen::page() {
    const std::string warning = invitation_.empty() ? "" : "You are the host, so this ends the game for everyone";
    return {.title = "Menu",
            .message = invitation_.empty() ? "The dogs do not wait!" : invitation_,
            .rows = {button("Resume", closer()), button("Settings", [this] { services.open<SettingsScreen>(); }),
                     button(
                         "Leave the match", [this] { services.screens.return_to_first(); }, warning),
                     button(
                         "Quit", [this] { services.screens.quit(); }, warning)},
            .back = closer(),
            .width = 190};
}

}  // namespace scrump::desktop
