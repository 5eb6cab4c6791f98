#pragma once

#include <string>
#include <utility>

#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// The menu over a match, which goes on behind it.
class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Services& shared, std::string invitation) : MenuScreen(shared), invitation_(std::move(invitation)) {}

    std::string name() const override { return "pause"; }

private:
    MenuPage page() override;

    std::string invitation_;
};

}  // namespace scrump::desktop
