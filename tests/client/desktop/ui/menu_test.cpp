#include "client/desktop/ui/menu.hpp"

#include <gmock/gmock.h>

namespace scrump::desktop {
namespace {

using testing::ElementsAre;
using Kind = InputEvent::Kind;

class Menus : public testing::Test {
protected:
    MenuLayout layout() const { return {page, font, smallest_interface}; }
    void send(const InputEvent& event) {
        menu.handle(event, page, layout());
        menu.follow(page, layout());
    }
    void press(std::initializer_list<const char*> keys) {
        for (const char* key : keys) send({.kind = Kind::press, .key = key});
    }
    void type(const std::string& text) { send({.kind = Kind::text, .text = text}); }
    std::function<void()> record(const char* what) {
        return [this, what] { used.emplace_back(what); };
    }
    const std::string& focused() const { return page.rows[menu.focus()].label; }

    Font font;
    Menu menu;
    TextField field{5};
    std::vector<std::string> used;
    int volume = -1;
    MenuPage page{.title = "Test",
                  .rows = {heading("Top"),
                           button("Play", record("play")),
                           note("Between"),
                           {.kind = MenuRow::Kind::field, .label = "Name", .field = &field},
                           {.kind = MenuRow::Kind::slider,
                            .label = "Volume",
                            .number = 95,
                            .change = [this](int to) { volume = to; }},
                           button("Quit", record("quit"))},
                  .back = record("back")};
};

TEST_F(Menus, AStarIsWorkedApartFromItsRowByKeyPadAndMouse) {
    page.rows = {{.kind = MenuRow::Kind::listing,
                  .label = "Club",
                  .starred = false,
                  .activate = record("join"),
                  .change = [this](int) { used.emplace_back("star"); }}};
    press({"F", "Pad Y", "Enter"});
    send({.kind = Kind::click, .at = MenuLayout::star(layout().row(0)).centre()});
    send({.kind = Kind::click, .at = layout().row(0).centre()});
    EXPECT_THAT(used, ElementsAre("star", "star", "join", "star", "join"));
}

TEST_F(Menus, TheFocusFollowsARowByItsIdAmongOthersWithTheSameLabel) {
    page.rows = {{.label = "Club", .id = "a"}, {.label = "Club", .id = "b"}};
    press({"Down"});
    std::swap(page.rows[0], page.rows[1]);
    menu.follow(page, layout());
    EXPECT_EQ(page.rows[menu.focus()].id, "b");
}

TEST_F(Menus, TheFocusSkipsHeadingsAndWrapsRound) {
    press({"Down"});
    EXPECT_EQ(focused(), "Name");
    press({"Up", "Up"});
    EXPECT_EQ(focused(), "Quit");
}

TEST_F(Menus, TheFocusStartsOnTheFirstRowThatCanTakeIt) {
    page.rows.insert(page.rows.end() - 1, note(""));
    menu.follow(page, layout());
    EXPECT_EQ(focused(), "Play");
}

TEST_F(Menus, KeyboardGamepadAndMouseAllWorkIt) {
    press({"Enter", "Pad Up", "Pad A", "Escape", "Pad B"});
    send({.kind = Kind::click, .at = layout().row(1).centre()});
    send({.kind = Kind::click, .at = {0, 0}});
    EXPECT_THAT(used, ElementsAre("play", "quit", "back", "back", "play"));
}

TEST_F(Menus, AHeldEnterDoesNotRunThroughSeveralPages) {
    send({.kind = Kind::press, .key = "Enter", .repeat = true});
    EXPECT_TRUE(used.empty());
}

TEST_F(Menus, LettersInAFieldAreTextAndNotDirections) {
    press({"S", "S", "W", "Space"});
    type("sw ");
    EXPECT_EQ(focused(), "Name");
    EXPECT_EQ(field.text(), "sw ");
}

TEST_F(Menus, ASliderStaysInRangeAndFollowsADrag) {
    press({"Up", "Up", "Right"});
    EXPECT_EQ(volume, 100);
    const Box track = MenuLayout::slider_track(layout().row(4));
    send({.kind = Kind::drag, .at = {track.x - 3, 0}});
    EXPECT_EQ(volume, 0);
}

TEST_F(Menus, TheFocusStaysOnItsRowWhenRowsAppearAboveIt) {
    press({"Up"});
    page.rows.insert(page.rows.begin(), button("Found", record("found")));
    press({"Enter"});
    EXPECT_THAT(used, ElementsAre("quit"));
}

TEST_F(Menus, ALongPageFitsTheScreenAndScrollsToTheFocus) {
    for (int row = 0; row < 60; ++row) page.rows.push_back(button(std::to_string(row), record("row")));
    press({"Up"});
    EXPECT_EQ(focused(), "59");
    EXPECT_EQ(menu.first_visible() + layout().visible_rows, std::ssize(page.rows));
    EXPECT_GE(layout().panel.y, 0);
    EXPECT_LE(layout().panel.bottom(), smallest_interface.bottom());
}

TEST_F(Menus, AFieldCountsAndEditsCharactersNotBytes) {
    press({"Down"});
    type("Жёлудь");
    EXPECT_EQ(field.text(), "Жёлуд");
    press({"Left", "Backspace", "Home", "Delete"});
    type("é");
    EXPECT_EQ(field.text(), "éёлд");
}

TEST(TextField, DropsControlCharactersFromAPaste) { EXPECT_EQ(TextField(20, "a\n\tb\x7F\u2028c").text(), "abc"); }

}  // namespace
}  // namespace scrump::desktop
