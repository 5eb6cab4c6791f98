#pragma once

#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(Services& shared);

    std::string name() const override { return "settings"; }
    void handle(const InputEvent& event) override;

private:
    MenuPage page() override;
    void decorate(Canvas& canvas, const MenuLayout& layout, const FrameTime& frame) override;

    TextField name_;
};

}  // namespace scrump::desktop
