#include "client/desktop/screens/menu_screen.hpp"

#include "client/desktop/ui/draw_menu.hpp"

namespace scrump::desktop {

void MenuScreen::handle(const InputEvent& event) {
    const MenuPage current = page();
    const auto effect = menu_.handle(event, current, MenuLayout{current, services.font, services.canvas.area()});
    if (effect != Menu::Effect::none)
        services.sounds.play(effect == Menu::Effect::used ? Cue::menu_click : Cue::menu_move);
}

void MenuScreen::draw(Canvas& canvas, const FrameTime& frame) {
    const MenuPage current = page();
    const MenuLayout layout{current, canvas.font(), canvas.area()};
    menu_.follow(current, layout);
    if (!current.title.empty()) canvas.fill(canvas.area(), palette::faded(palette::ink, 0.4));
    draw_menu(canvas, current, layout, menu_, frame.clock_ms);
    decorate(canvas, layout, frame);
}

std::function<void()> MenuScreen::closer() {
    return [this] { services.screens.close(*this); };
}

}  // namespace scrump::desktop
