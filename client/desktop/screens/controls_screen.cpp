#include "client/desktop/screens/controls_screen.hpp"

namespace scrump::desktop {

void ControlsScreen::handle(const InputEvent& event) {
    if (!listening_) return MenuScreen::handle(event);
    if (event.kind == InputEvent::Kind::click) listening_.reset();
    if (!event.is_fresh_press()) return;

    Bindings& bindings = services.settings().bindings;
    if (event.key == "Delete") {
        bindings.bind(listening_->control, listening_->index, "");
    } else if (!opens_menu(event.key)) {
        if (is_gamepad_key(event.key) != (listening_->index == Bindings::gamepad_place)) return;
        bindings.bind(listening_->control, listening_->index, event.key);
    }
    listening_.reset();
    services.sounds.play(Cue::menu_click);
}

MenuPage ControlsScreen::page() {
    MenuPage page{.title = "Controls", .back = closer(), .width = 350};
    page.rows.push_back({.kind = MenuRow::Kind::heading, .cells = {"Key", "Other key", "Gamepad"}});
    for (const auto& name : control_names) page.rows.push_back(row_for(name));
    page.rows.push_back(button("Reset to defaults", [this] { services.settings().bindings = {}; }));
    page.rows.push_back(button("Back", closer()));
    return page;
}

MenuRow ControlsScreen::row_for(const ControlName& name) {
    const auto& keys = services.settings().bindings.keys(name.control);
    MenuRow row{.kind = MenuRow::Kind::cells,
                .label = std::string{name.label},
                .help = "Choose a place, then press what you want there",
                .cells = {keys.begin(), keys.end()},
                .change = [this, control = name.control](int column) {
                    listening_ = {control, static_cast<std::size_t>(column)};
                }};
    if (listening_ && listening_->control == name.control) {
        row.cells[listening_->index] = listening_->index == Bindings::gamepad_place ? "Press a button" : "Press a key";
        row.help = "Delete clears it, and Escape leaves it as it is";
    }
    return row;
}

}  // namespace scrump::desktop
