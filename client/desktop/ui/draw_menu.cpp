#include "client/desktop/ui/draw_menu.hpp"

#include <cmath>

#include "client/desktop/ui/widgets.hpp"

namespace scrump::desktop {
namespace {

using namespace palette;
using Kind = MenuRow::Kind;

struct RowPainter {
    Canvas& canvas;
    const MenuRow& row;
    Box box;
    bool focused;
    int column;
    double clock_ms;

    void paint() const {
        switch (row.kind) {
            case Kind::button: button(); break;
            case Kind::choice: choice(); break;
            case Kind::slider: slider(); break;
            case Kind::swatches: swatches(); break;
            case Kind::field: field(); break;
            case Kind::cells: cells(); break;
            case Kind::listing: listing(); break;
            case Kind::heading: heading(); break;
            case Kind::note: centred(row.label, box, muted); break;
        }
    }

    /// The arrows beside whatever has the focus nod toward it.
    int nod() const { return focused && std::fmod(clock_ms, 700) < 350 ? 1 : 0; }

    void centred(std::string_view text, Box in, Colour colour, Weight weight = Weight::regular) const {
        canvas.text(canvas.font().shortened(text, in.width - 4, weight), {in.centre().x, text_top(in)},
                    {.colour = colour, .weight = weight, .align = Align::centre});
    }

    /// The row's ground, and its label in the first `room` pixels.
    void label(int room) const {
        if (focused) canvas.fill_rounded(box, gold);
        canvas.fill_rounded(focused ? box.inset(1) : box, focused ? raised : well);
        const int indent = row.starred.has_value() ? MenuLayout::star(box).width : 6;
        const Colour usual = focused ? pale_gold : cream;
        canvas.text(canvas.font().shortened(row.label, room - indent - 4), {box.x + indent, text_top(box)},
                    {.colour = row.greyed ? grey() : usual});
    }

    Colour grey() const { return focused ? muted : rim; }

    Box labelled_control() const {
        const Box control = MenuLayout::control(box);
        label(control.x - box.x);
        return control;
    }

    void button() const {
        draw_button(canvas, box, focused);
        const Box face{box.x, box.y, box.width, box.height - (box.height + 1) % 2};
        centred(row.label, face, focused ? ink : cream, Weight::bold);
        if (!focused) return;
        canvas.text("▶", {box.x + 7 + nod(), text_top(face)}, {.colour = dark_wood});
        canvas.text("◀", {box.right() - 7 - nod(), text_top(face)}, {.colour = dark_wood, .align = Align::right});
    }

    void choice() const {
        const Box control = labelled_control();
        const Colour arrows = focused ? gold : rim;
        canvas.text("◀", {control.x + 3 - nod(), text_top(box)}, {.colour = arrows});
        canvas.text("▶", {control.right() - 4 + nod(), text_top(box)}, {.colour = arrows, .align = Align::right});
        centred(row.value, {control.x + 8, box.y, control.width - 16, box.height}, cream, Weight::bold);
    }

    void slider() const {
        const Box control = labelled_control();
        const Box track = MenuLayout::slider_track(box);
        const int filled = track.width * row.number / 100;
        canvas.fill_rounded(track, ink);
        canvas.fill(Box{track.x, track.y, filled, track.height}.inset(1), leaf);
        const Box knob{track.x + filled - 3, track.y - 3, 7, 11};
        canvas.fill_rounded(knob, ink);
        canvas.fill_rounded(knob.inset(1), focused ? gold : cream);
        canvas.text(std::to_string(row.number) + "%", {control.right() - 3, text_top(box)}, {.align = Align::right});
    }

    void swatches() const {
        labelled_control();
        const auto count = static_cast<int>(row.colours.size());
        for (int index = 0; index < count; ++index) {
            const Box swatch = MenuLayout::cell(box, index, count);
            if (index == row.number) canvas.fill_rounded(swatch, cream);
            canvas.fill_rounded(swatch.inset(1), ink);
            canvas.fill(swatch.inset(2), row.colours[index]);
        }
    }

    void field() const {
        draw_field(canvas, labelled_control(), *row.field, {focused, row.secret, row.value}, clock_ms);
    }

    void cells() const {
        labelled_control();
        const auto count = static_cast<int>(row.cells.size());
        for (int index = 0; index < count; ++index) {
            const Box cell = MenuLayout::cell(box, index, count);
            const bool chosen = focused && index == column;
            canvas.fill_rounded(cell, chosen ? gold : ink);
            centred(row.cells[index].empty() ? "–" : row.cells[index], cell,
                    chosen                     ? ink
                    : row.cells[index].empty() ? rim
                                               : cream);
        }
    }

    int cell_width(int index) const {
        if (!row.cell_widths.empty()) return row.cell_widths.at(index);
        return index == 0 ? 96 : 48;
    }

    void columns(int y, Colour colour) const {
        int right = box.right() - 6;
        for (auto index = static_cast<int>(row.cells.size()) - 1; index >= 0; right -= cell_width(index--)) {
            canvas.text(canvas.font().shortened(row.cells[index], cell_width(index) - 6), {right, y},
                        {.colour = colour, .align = Align::right});
        }
    }

    void listing() const {
        int room = box.width;
        for (int index = 0; index < std::ssize(row.cells); ++index) room -= cell_width(index);
        label(room);
        const Colour usual = focused ? cream : muted;
        columns(text_top(box), row.greyed ? grey() : usual);
        if (!row.starred.has_value()) return;
        centred(*row.starred ? "★" : "☆", MenuLayout::star(box), *row.starred ? gold : grey());
    }

    void heading() const {
        const int y = text_top(box) + 2;
        const int end = box.x + 8 + canvas.text(row.label, {box.x + 2, y}, {.colour = leaf, .weight = Weight::bold});
        if (!row.cell_widths.empty()) return columns(y, leaf);
        if (row.cells.empty()) canvas.fill({end, y + 3, box.right() - end, 1}, raised);
        const auto count = static_cast<int>(row.cells.size());
        for (int index = 0; index < count; ++index)
            centred(row.cells[index], MenuLayout::cell(box.moved(0, 2), index, count), muted);
    }
};

void draw_help(Canvas& canvas, std::string_view help, int y) {
    if (help.empty()) return;
    const std::string shown = canvas.font().shortened(help, canvas.area().width - 24);
    const int width = canvas.font().width(shown) + 14;
    draw_plate(canvas, {canvas.area().centre().x - width / 2, y - 3, width, 14});
    canvas.text(shown, {canvas.area().centre().x, y}, {.align = Align::centre});
}

}  // namespace

void draw_menu(Canvas& canvas, const MenuPage& page, const MenuLayout& layout, const Menu& menu, double clock_ms) {
    if (!page.title.empty()) draw_panel(canvas, layout.panel, page.title);
    Spot line{layout.message.centre().x, layout.message.y};
    for (const auto& text : layout.message_lines) {
        canvas.text(text, line, {.align = Align::centre});
        line.y += Font::line_height;
    }
    if (page.progress) draw_progress(canvas, layout.progress, *page.progress, clock_ms);

    const auto count = static_cast<int>(page.rows.size());
    for (int place = 0; place < layout.visible_rows && menu.first_visible() + place < count; ++place) {
        const int index = menu.first_visible() + place;
        RowPainter{canvas, page.rows[index], layout.row(place), index == menu.focus(), menu.column(), clock_ms}.paint();
    }
    draw_scroll_bar(canvas, layout.rows, menu.first_visible(), layout.visible_rows, count);
    if (menu.focus() < count) draw_help(canvas, page.rows[menu.focus()].help, layout.panel.bottom() + 8);
}

}  // namespace scrump::desktop
