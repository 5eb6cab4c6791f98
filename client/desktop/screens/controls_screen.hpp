#pragma once

#include <optional>

#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// Rebinds keys and gamepad buttons.
class ControlsScreen final : public MenuScreen {
public:
    explicit ControlsScreen(Services& shared) : MenuScreen(shared) {}

    std::string name() const override { return listening_ ? "binding" : "controls"; }
    void handle(const InputEvent& event) override;

private:
    struct Place {
        Control control;
        std::size_t index;
    };

    MenuPage page() override;
    MenuRow row_for(const ControlName& name);

    std::optional<Place> listening_;  ///< What the next key goes to.
};

}  // namespace scrump::desktop
