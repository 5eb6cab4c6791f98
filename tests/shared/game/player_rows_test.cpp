#include <functional>

#include "tests/support/both_views.hpp"
#include "tests/support/stage.hpp"
#include "tests/support/table_rows.hpp"

namespace scrump {
namespace {

SCRUMP_SUITE_IN_BOTH_VIEWS(PlayerTable);

constexpr Vec2 on_platform = feet_in(40, 4);

Stage yard_with_platform(View view) {
    Arena arena = yard("         S", view);
    if (view == View::side) arena.tiles[5 * arena.width + 40] = Tile::platform;
    return Stage(arena);
}

bool in_side_view(const Stage& stage) { return stage.level->arena.view == View::side; }

void hit(Stage& stage) { stage.ambush(stage.player().position); }

void bring_to(Movement state, Stage& stage) {
    if (state == Movement::run) stage.hold(keys({Button::right}));
    if (state == Movement::jump || state == Movement::fall) stage.hold(keys({Button::jump}));
    if (state == Movement::dash) stage.hold(keys({Button::dash}));
    if (state == Movement::wall_slide) {
        stage.place(feet_in(1, 4));
        stage.hold(keys({Button::left}));
    }
    if (state == Movement::knocked_out) stage.edit([](PlayerState& player) { player.hearts = 1; });
    if (state == Movement::stunned || state == Movement::knocked_out) hit(stage);
    ASSERT_NE(stage.run_until([&] { return stage.player().movement == state; }), Stage::never);
}

auto press(Button button) {
    return [=](Stage& stage) { stage.hold(stage.inputs[0].held.with(button)); };
}
auto hold_only(Buttons buttons) {
    return [=](Stage& stage) { stage.hold(buttons); };
}
void wait(Stage& /*stage*/) {}

void lift(Stage& stage) {
    stage.edit([&](PlayerState& player) {
        (in_side_view(stage) ? player.position.y : player.z) = 80_fx;
        player.on_ground = false;
    });
}

void leave_platform(Stage& stage) {
    stage.edit([](PlayerState& player) { player.position = on_platform; });
    if (stage.player().movement == Movement::idle) stage.hold(keys({Button::down}));
}

void jump_just_after_a_ledge(Stage& stage) {
    stage.place(on_platform);
    stage.hold(keys({Button::right}));
    stage.run_until([&] { return stage.player().movement == Movement::fall; });
    stage.hold(keys({Button::jump}));
}

void land_holding_left(Stage& stage) { stage.hold(keys({Button::left})); }

void land_letting_go(Stage& stage) {
    // Letting go of a wall any earlier would be a fall.
    if (stage.player().movement == Movement::wall_slide) {
        stage.edit([](PlayerState& player) {
            player.position.y = yard_floor;
            player.on_ground = true;
        });
    }
    stage.hold({});
}

void fall_beside_a_wall(Stage& stage) {
    stage.place(feet_in(1, 4));
    stage.hold(keys({Button::left}));
}

struct Cause {
    std::function<void(Stage&)> apply;
    bool side_only = false;
};

TEST_P(PlayerTable, EveryMovementRowIsTakenFromEachOfItsStates) {
    const auto off_the_map = [](Stage& stage) { stage.edit([](PlayerState& player) { player.position.y = 400_fx; }); };
    const std::map<std::string_view, Cause> causes{
        {"has no hearts left, or leaves the map", {off_the_map}},
        {"is hit or bitten", {hit}},
        {"respawns", {wait}},
        {"dash is pressed and available", {press(Button::dash)}},
        {"ends on the floor, a direction held", {press(Button::right)}},
        {"ends on the floor", {wait}},
        {"ends in the air", {lift}},
        {"jump is pressed, or just was", {press(Button::jump)}},
        {"the floor is gone", {leave_platform, true}},
        {"a direction is held", {press(Button::left)}},
        {"no direction is held", {hold_only({})}},
        {"is no longer rising", {wait}},
        {"jump is pressed just after a ledge", {jump_just_after_a_ledge, true}},
        {"jump is pressed", {press(Button::jump)}},
        {"lands, a direction held", {land_holding_left}},
        {"lands", {land_letting_go}},
        {"pushes against a wall, in side view", {fall_beside_a_wall, true}},
        {"lets go, or the wall ends", {hold_only({})}},
    };
    for_every_row<Movement>(movement_chart(), causes, [](const Cause& cause, Movement from, Movement to) {
        if (GetParam() == View::top_down && (cause.side_only || from == Movement::wall_slide)) return;
        Stage stage = yard_with_platform(GetParam());
        bring_to(from, stage);
        cause.apply(stage);
        ASSERT_EQ(stage.player().movement, from);
        stage.run_until([&] { return stage.player().movement != from; });
        EXPECT_EQ(stage.player().movement, to);
    });
}

TEST_P(PlayerTable, EveryActionRowIsTakenFromEachOfItsStates) {
    const std::map<std::string_view, std::pair<Cause, int>> causes_and_ticks{
        {"is stunned or knocked out", {{hit}, 1}},
        {"has recovered", {{wait}, 30}},
        {"swing is pressed", {{press(Button::swing)}, 1}},
        {"throw is pressed, with fruit in hand", {{press(Button::throw_fruit)}, 1}},
    };
    for_every_row<Action>(action_chart(), causes_and_ticks, [](const auto& cause, Action from, Action to) {
        Stage stage = yard_with_platform(GetParam());
        stage.give_fruit(2);
        if (from != Action::ready) stage.run(1, keys({from == Action::swing ? Button::swing : Button::throw_fruit}));
        ASSERT_EQ(stage.player().action, from);
        cause.first.apply(stage);
        stage.run(cause.second);
        EXPECT_EQ(stage.player().action, to);
    });
}

TEST_P(PlayerTable, ActionsRunInParallelWithMovement) {
    Stage stage = yard_with_platform(GetParam());
    stage.run(3, keys({Button::right, Button::jump, Button::swing}));
    EXPECT_EQ(stage.player().movement, Movement::jump);
    EXPECT_EQ(stage.player().action, Action::swing);
}

}  // namespace
}  // namespace scrump
