#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/render/colour.hpp"
#include "client/desktop/ui/text_field.hpp"

namespace scrump::desktop {

/// One line of a menu: what it shows, and what to call when it is used.
struct MenuRow {
    enum class Kind : std::uint8_t {
        button,
        choice,  ///< A value between two arrows.
        slider,
        swatches,  ///< A choice of colour.
        field,
        cells,    ///< Buttons side by side.
        listing,  ///< A button with columns of detail.
        heading,
        note,
    };

    Kind kind = Kind::button;
    std::string label;
    std::string id;     ///< Tells rows apart when their labels change or repeat. Empty if the label will do.
    std::string value;  ///< A choice's value, or what an empty field suggests.
    std::string help;   ///< Shown under the panel while the row has the focus.
    std::vector<std::string> cells;
    std::vector<int> cell_widths;  ///< Of a listing, or of the heading over some. Empty for a name and then figures.
    bool greyed = false;           ///< A listing that will be of no use, for the reason in `help`.
    std::optional<bool> starred;   ///< Gives a listing a star, which calls `change`.
    TextField* field = nullptr;
    bool secret = false;
    std::vector<Colour> colours;
    int number = 0;  ///< A slider's percentage, or which swatch is chosen.

    /// A button, or Enter in a field.
    std::function<void()> activate;
    /// Given -1 or 1 by a choice, the new `number` by a slider or swatches, the column by cells, and 0 by a star.
    std::function<void(int)> change;

    const std::string& identity() const { return id.empty() ? label : id; }
    bool takes_focus() const { return kind != Kind::heading && kind != Kind::note; }
};

/// A screen describes its menu afresh whenever it is needed, so what is shown cannot fall behind what is true.
struct MenuPage {
    std::string title;  ///< With none there is no panel, only the rows.
    std::string message;
    std::optional<double> progress;  ///< From 0 to 1, or negative when the end is not known.
    std::vector<MenuRow> rows;
    std::function<void()> back;
    int width = 260;
    int top_gap = 0;  ///< Room for something else above it.
};

inline MenuRow button(std::string label, std::function<void()> activate, std::string help = {}) {
    return {.label = std::move(label), .help = std::move(help), .activate = std::move(activate)};
}

inline MenuRow choice(std::string label, std::string value, std::function<void(int)> change, std::string help = {}) {
    return {.kind = MenuRow::Kind::choice,
            .label = std::move(label),
            .value = std::move(value),
            .help = std::move(help),
            .change = std::move(change)};
}

inline MenuRow toggle(std::string label, bool& on, std::string help = {}) {
    return choice(std::move(label), on ? "On" : "Off", [&on](int) { on = !on; }, std::move(help));
}

inline MenuRow heading(std::string label) { return {.kind = MenuRow::Kind::heading, .label = std::move(label)}; }
inline MenuRow note(std::string label) { return {.kind = MenuRow::Kind::note, .label = std::move(label)}; }

/// `index` moved by `step` round a ring of `count`.
constexpr int cycled(int index, int step, int count) { return ((index + step) % count + count) % count; }

}  // namespace scrump::desktop
