#pragma once

#include "client/desktop/screens/menu_screen.hpp"

namespace scrump::desktop {

/// The first screen. Its scenery, a match between bots, also lies behind the menus that it opens.
class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Services& shared);
    ~TitleScreen() override;

    std::string name() const override { return "title"; }
    bool draw_scenery(RenderTarget& target, const FrameTime& frame) override;
    void draw(Canvas& canvas, const FrameTime& frame) override;

private:
    struct Backdrop;

    MenuPage page() override;
    void decorate(Canvas& canvas, const MenuLayout& layout, const FrameTime& frame) override;

    std::unique_ptr<Backdrop> backdrop_;
};

}  // namespace scrump::desktop
