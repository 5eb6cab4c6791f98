#include "client/core/prediction.hpp"

#include <gtest/gtest.h>

#include "client/core/scene_builder.hpp"
#include "tests/support/ascii_arena.hpp"

namespace scrump::client {
namespace {

using namespace std::chrono_literals;

class Predicting : public testing::Test {
protected:
    void hold(Buttons buttons, int ticks) {
        while (ticks-- > 0) inputs.push(buttons, {}, {}, 0);
        prediction.catch_up(inputs);
    }

    /// What the server reaches from `state` with the inputs after `from`, through `to`.
    PlayerState served(PlayerState state, int from, int to) const {
        Events events;
        while (from < to) step_player(state, inputs.find(protocol::Tick{} + ++from)->input, *level, 0, events);
        return state;
    }

    float drawn_x(SceneBuilder& builder, net::Duration after) const {
        return builder.compose(net::Time{after}, 0, {}, {0, &prediction, 1}, {}).entities.at(0).position.x;
    }

    std::shared_ptr<const Level> level =
        std::make_shared<Level>(ascii_arena({"", "", "", "", "", "  S", std::string(60, '#')}), Tuning{});
    PlayerState start = player_at(level->arena.spawns[0], *level);
    InputStream inputs{{}};
    Prediction prediction{level, 0, {}, start, inputs};
};

TEST_F(Predicting, ASnapshotThatAgreesChangesNothing) {
    hold(Buttons{}.with(Button::right), 20);
    EXPECT_EQ(prediction.reconcile({5}, served(start, 0, 5), inputs), std::nullopt);
    EXPECT_EQ(prediction.now(), served(start, 0, 20));
}

TEST_F(Predicting, AnyDifferenceIsACorrectionAndTheLaterInputsAreReplayed) {
    hold(Buttons{}.with(Button::right), 20);
    PlayerState truth = served(start, 0, 5);
    truth.carried = 5;
    EXPECT_EQ(prediction.reconcile({5}, truth, inputs), 0);
    EXPECT_EQ(prediction.now(), served(truth, 5, 20));
    EXPECT_LT(prediction.now().position.x, served(start, 0, 20).position.x);
}

TEST_F(Predicting, AReplayRepeatsNoSound) {
    hold({}, 5);
    hold(Buttons{}.with(Button::jump), 10);
    PlayerState truth = served(start, 0, 2);
    truth.position.x += 3_fx;
    EXPECT_EQ(prediction.reconcile({2}, truth, inputs), 3);
    EXPECT_EQ(std::ranges::count(prediction.new_moves(), EventKind::jump, &Event::kind), 1);
}

TEST_F(Predicting, SurvivesTheClockBeingSetBack) {
    hold(Buttons{}.with(Button::right), 40);
    inputs.move_to({10});
    prediction.catch_up(inputs);
    hold(Buttons{}.with(Button::left), 5);
    EXPECT_EQ(prediction.now(), served(start, 0, 15));
}

TEST_F(Predicting, ACorrectionIsDrawnOver100MillisecondsButARespawnAtOnce) {
    SceneBuilder builder({});
    PlayerState elsewhere = start;
    elsewhere.position.x += 100_fx;
    builder.smooth_correction({}, elsewhere, start);
    EXPECT_FLOAT_EQ(drawn_x(builder, 0ms), 140);
    EXPECT_NEAR(drawn_x(builder, 100ms), 45, 1);
    ++elsewhere.generation;
    builder.smooth_correction({}, elsewhere, start);
    EXPECT_FLOAT_EQ(drawn_x(builder, 0ms), 40);
}

}  // namespace
}  // namespace scrump::client
