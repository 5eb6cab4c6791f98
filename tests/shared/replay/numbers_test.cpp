#include "shared/replay/numbers.hpp"

#include <gmock/gmock.h>

#include "shared/ai/npc_behaviour.hpp"
#include "tests/shared/replay/sample_round.hpp"
#include "tests/support/enum_names.hpp"

namespace scrump::replay {
namespace {

using test::name_of;
using testing::StartsWith;

/// Expects a number of its own for each of the enumeration's values. Returns their names, in the numbers' order.
template <typename Enum, typename Table>
std::string checked_names(const Table& table) {
    using Value = decltype(Table::value_type::value);
    std::map<int, std::string> names;
    for (const Enum value : test::values_of<Enum>()) {
        const int number = number_for(table, static_cast<Value>(value));
        EXPECT_NE(number, no_number) << name_of(value) << " needs a number: see shared/replay/numbers.hpp";
        EXPECT_TRUE(names.emplace(number, name_of(value)).second) << name_of(value) << " shares its number";
    }
    std::string list;
    for (const auto& [number, name] : names) list += std::to_string(number) + "=" + name + " ";
    return list;
}

template <typename Enum>
std::string checked_states(EntityKind kind) {
    return checked_names<Enum>(numbers::states_of(kind));
}

TEST(ReplayNumbers, EveryValueHasOneAndTheReleasedOnesKeepTheirNames) {
    EXPECT_THAT(checked_names<EntityKind>(numbers::entity_kinds),
                StartsWith("0=none 1=player 2=dog 3=keeper 4=tree 5=stick 6=loose_fruit 7=thrown_fruit "));
    EXPECT_THAT(checked_states<Movement>(EntityKind::player),
                StartsWith("0=idle 1=run 2=jump 3=fall 4=wall_slide 5=dash 6=stunned 7=knocked_out "));
    EXPECT_THAT(checked_states<DogState>(EntityKind::dog),
                StartsWith("0=patrol 1=chase 2=sniff 3=return_to_post 4=flee "));
    EXPECT_THAT(checked_states<KeeperState>(EntityKind::keeper),
                StartsWith("0=patrol 1=chase 2=attack 3=flee 4=hide "));
    EXPECT_THAT(checked_names<Facing>(numbers::facings), StartsWith("0=right 1=left 2=down 3=up "));
    EXPECT_THAT(checked_names<Action>(numbers::actions), StartsWith("0=ready 1=swing 2=throw_fruit "));
    EXPECT_THAT(checked_names<Button>(numbers::buttons),
                StartsWith("0=left 1=right 2=up 3=down 4=jump 5=dash 6=swing 7=throw_fruit "));
    EXPECT_THAT(checked_names<EventKind>(numbers::event_kinds),
                StartsWith("0=jump 1=land 2=dash 3=swing 4=throw_fruit 5=bark 6=shout 7=sniff 8=whimper 9=hit 10=bite "
                           "11=pick 12=pick_stick 13=bank 14=knock_out 15=respawn 16=calm 17=hide 18=wind_up "));
    EXPECT_THAT(checked_names<Phase>(numbers::phases), StartsWith("0=warmup 1=countdown 2=playing 3=results "));
    EXPECT_THAT(checked_names<Mode>(numbers::modes), StartsWith("0=free_for_all 1=teams "));
}

TEST(ReplayNumbers, EveryStateOfEveryNpcHasOne) {
    for (const NpcTraits& npc : npc_traits) {
        const auto states = static_cast<std::uint8_t>(behaviour_of(npc.kind).chart().states.size());
        for (std::uint8_t state = 0; state < states; ++state) {
            EXPECT_NE(number_for(numbers::states_of(npc.entity), state), no_number)
                << name_of(npc.kind) << " " << +state;
        }
    }
}

TEST(ReplayNumbers, TheReleasedFlagsKeepTheirBits) {
    EXPECT_EQ(value_for(numbers::flags, 0), Entity::has_stick);
    EXPECT_EQ(value_for(numbers::flags, 1), Entity::immune);
    EXPECT_EQ(value_for(numbers::flags, 2), Entity::timid);
    EXPECT_EQ(value_for(numbers::flags, 3), Entity::second_team);
}

// Flags cannot be listed as an enumeration can, but play shows them.
TEST(ReplayNumbers, WhateverIsSeenInPlayHasOne) {
    for (const char* map : {"orchard", "frost", "grove", "clearing"}) {
        SampleRound round(map, {.mode = Mode::teams, .max_players = 8, .first_phase = Phase::playing});
        round.fill(8, true);
        round.play(30 * ticks_per_second);
        Reader replay = read(round.bytes());
        for (const Chunk& chunk : round.chunks) {
            ASSERT_TRUE(replay.chunk_at(chunk.first_tick).entities == chunk.entities) << map;
        }
    }
}

TEST(ReplayTuning, EverySettingSurvivesAtEitherEndOfItsRange) {
    SampleRound round("clearing");
    round.play(1);
    for (const auto limit : {&TuningField::min, &TuningField::max}) {
        for (const TuningField& field : tuning_fields()) field.set(round.header.tuning, field.*limit);
        EXPECT_TRUE(read(round.bytes()).header().tuning == round.header.tuning);
    }
}

}  // namespace
}  // namespace scrump::replay
