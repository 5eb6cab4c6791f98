#include "client/desktop/render/camera.hpp"

#include <gmock/gmock.h>

namespace scrump::desktop {
namespace {

using client::Scene;
using testing::ElementsAre;

client::SceneEntity entity(Slot slot, float x, EntityKind kind = EntityKind::player) {
    return {.slot = slot, .look = {.kind = kind}, .position = {x, 100}};
}

float camera_after_running_half_a_second(int frames_per_second) {
    Camera camera;
    for (int frame = 0; frame <= frames_per_second / 2; ++frame) {
        const float x = 130.F * static_cast<float>(frame) / static_cast<float>(frames_per_second);
        camera.advance({.entities = {entity(0, x)}, .own_slot = 0}, {}, 1000.0 / frames_per_second);
    }
    return camera.centre().x;
}

TEST(Camera, TakesTheSamePathAtAnyFrameRate) {
    const float at_60 = camera_after_running_half_a_second(60);
    EXPECT_GT(at_60, 40);
    EXPECT_LT(at_60, 60);
    EXPECT_NEAR(camera_after_running_half_a_second(30), at_60, 0.01);
    EXPECT_NEAR(camera_after_running_half_a_second(144), at_60, 0.01);
}

TEST(Camera, CutsToARespawn) {
    Camera camera;
    for (const float x : {0.F, 900.F}) camera.advance({.entities = {entity(0, x)}, .own_slot = 0}, {}, 16);
    EXPECT_EQ(camera.centre().x, 900);
}

TEST(Camera, ASpectatorGoesRoundThePlayersAndMovesOnWhenOneLeaves) {
    const Scene scene{.entities = {entity(2, 0), entity(5, 0), entity(7, 0), entity(20, 0, EntityKind::dog)}};
    Camera camera;
    camera.advance(scene, {}, 16);
    std::vector<Slot> watched{camera.subject()};
    for (const int step : {1, 1, 1, -1, -1}) {
        camera.follow_next(scene, step);
        watched.push_back(camera.subject());
    }
    EXPECT_THAT(watched, ElementsAre(2, 5, 7, 2, 7, 5));
    camera.advance({.entities = {entity(2, 0), entity(7, 0)}}, {}, 16);
    EXPECT_EQ(camera.subject(), 7);
}

TEST(Camera, AFreeOneIsSteeredAndStopsAtTheMapsEdge) {
    const Scene scene{.entities = {entity(2, 500)}};
    Camera camera;
    camera.toggle_free();
    camera.advance(scene, {-1, 0}, 1000);
    EXPECT_LT(camera.centre().x, -100);
    camera.confine_to({320, 180});
    camera.advance(scene, {}, 16);
    EXPECT_EQ(camera.centre().x, 320);
}

}  // namespace
}  // namespace scrump::desktop
