#pragma once

#include "client/desktop/screens/screen.hpp"
#include "client/desktop/screens/services.hpp"
#include "client/desktop/ui/menu.hpp"

namespace scrump::desktop {

/// A screen that is one page of rows.
class MenuScreen : public Screen {
public:
    void handle(const InputEvent& event) override;
    void draw(Canvas& canvas, const FrameTime& frame) override;
    std::string focus() const override { return menu_.focused_label(); }

protected:
    explicit MenuScreen(Services& shared) : services(shared) {}

    virtual MenuPage page() = 0;
    /// Draws anything more that goes with the page.
    virtual void decorate(Canvas& /*canvas*/, const MenuLayout& /*layout*/, const FrameTime& /*frame*/) {}

    std::function<void()> closer();
    /// For when the page has become a different one.
    void reset_focus() { menu_ = {}; }
    const Menu& menu() const { return menu_; }

    Services& services;

private:
    Menu menu_;
};

}  // namespace scrump::desktop
