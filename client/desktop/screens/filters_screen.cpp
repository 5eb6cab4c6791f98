#include "client/desktop/screens/filters_screen.hpp"

#include <algorithm>
#include <utility>

#include "shared/game/modes.hpp"

namespace scrump::desktop {
namespace {

MenuRow show_or_hide(std::string label, bool& hidden, std::string help = {}) {
    return choice(std::move(label), hidden ? "Hide" : "Show", [&hidden](int) { hidden = !hidden; }, std::move(help));
}

}  // namespace

MenuPage FiltersScreen::page() {
    return {
        .title = "Filters",
        .rows = {mode_row(), show_or_hide("Empty", filters_.hide_empty, "Servers with no people, whatever their bots"),
                 show_or_hide("Full", filters_.hide_full), show_or_hide("With a password", filters_.hide_passworded),
                 show_or_hide("Other versions", filters_.hide_other_versions),
                 show_or_hide("Unverified", filters_.hide_unverified,
                              "A directory's operator marks those they vouch for with ✓"),
                 button("Show all", [this] { filters_ = {}; }), button("Back", closer())},
        .back = closer()};
}

MenuRow FiltersScreen::mode_row() {
    // The place after the last mode stands for any.
    constexpr auto any = static_cast<int>(std::ssize(mode_traits));
    const auto place =
        static_cast<int>(std::ranges::find(mode_traits, filters_.mode, &ModeTraits::name) - std::begin(mode_traits));
    return choice("Mode", place == any ? "Any" : std::string{mode_traits[place].label}, [this, place](int step) {
        const int next = cycled(place, step, any + 1);
        filters_.mode = next == any ? "" : mode_traits[next].name;
    });
}

}  // namespace scrump::desktop
