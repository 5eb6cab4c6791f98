#include <gtest/gtest.h>

#include <string>

#include "shared/fsm/chart.hpp"

namespace scrump::fsm {
namespace {

enum class Lamp : std::uint8_t { off, on, broken, binned };

struct Room {
    bool pressed = false;
    bool kicked = false;
    std::string log;
};

constexpr auto states = std::to_array<State<Lamp, Room>>({
    {.id = Lamp::off, .name = "off", .exit = [](Room& room) { room.log += "exit "; }},
    {.id = Lamp::on,
     .name = "on",
     .enter = [](Room& room) { room.log += "enter "; },
     .update = [](Room& room) { room.log += "update "; }},
    {.id = Lamp::broken, .name = "broken"},
    {.id = Lamp::binned, .name = "binned"},
});
constexpr auto transitions = std::to_array<Transition<Lamp, Room>>({
    {Set<Lamp>::any({Lamp::binned}), "kicked", [](const Room& room) { return room.kicked; }, Lamp::broken},
    {{Lamp::off}, "pressed", [](const Room& room) { return room.pressed; }, Lamp::on},
    {{Lamp::on, Lamp::broken}, "pressed again", [](const Room& room) { return room.pressed; }, Lamp::binned},
});
constexpr Machine machine("lamp", states, transitions);

Lamp after(Lamp lamp, Room room) {
    step<machine>(lamp, room);
    return lamp;
}

TEST(Machine, ExitsThenEntersThenUpdates) {
    Lamp lamp = Lamp::off;
    Room room{.pressed = true};
    step<machine>(lamp, room);
    EXPECT_EQ(room.log, "exit enter update ");
}

TEST(Machine, TakesOnlyTheFirstRowThatMatches) {
    EXPECT_EQ(after(Lamp::off, {.pressed = true, .kicked = true}), Lamp::broken);
    EXPECT_EQ(after(Lamp::off, {.pressed = true}), Lamp::on);
    EXPECT_EQ(after(Lamp::off, {}), Lamp::off);
}

TEST(Machine, AnyLeavesOutItsOwnTargetAndItsExceptions) {
    EXPECT_EQ(after(Lamp::broken, {.pressed = true, .kicked = true}), Lamp::binned);
    EXPECT_EQ(after(Lamp::binned, {.kicked = true}), Lamp::binned);
}

TEST(Chart, DrawsEveryRowInOrder) {
    EXPECT_EQ(to_mermaid(chart_of(machine)),
              "stateDiagram-v2\n"
              "    [*] --> off\n"
              "    any --> broken: 1. kicked, unless binned\n"
              "    off --> on: 2. pressed\n"
              "    on --> binned: 3. pressed again\n"
              "    broken --> binned: 3. pressed again\n"
              "    binned --> [*]\n");
    EXPECT_NE(to_dot(chart_of(machine)).find("off -> on [label=\"2. pressed\"];"), std::string::npos);
}

}  // namespace
}  // namespace scrump::fsm
