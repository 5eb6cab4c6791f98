#include "shared/replay/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "shared/replay/capture.hpp"

namespace scrump::replay {
namespace {

std::string describe_difference(std::ptrdiff_t slot, const Entity& then, const Entity& now) {
    if (!then.same_as(now)) return fmt::format("entity {} is now something else", slot);
    if (then.feet() == now.feet()) return fmt::format("entity {} is now in another state", slot);
    return fmt::format("entity {} was at {}, {} and is now at {}, {}", slot, then.x, then.y, now.x, now.y);
}

/// The plainest difference comes first, and the hash, which explains nothing, last.
std::optional<std::string> compare(const Frame& then, const Frame& now) {
    if (then.entities.size() != now.entities.size()) {
        return fmt::format("there were {} entities and are now {}", then.entities.size(), now.entities.size());
    }
    if (const auto [was, is] = std::ranges::mismatch(then.entities, now.entities); was != then.entities.end()) {
        return describe_difference(was - then.entities.begin(), *was, *is);
    }
    if (const auto [was, is] = std::ranges::mismatch(then.players, now.players); was != then.players.end()) {
        return fmt::format("player {} had {} and now has {}", was - then.players.begin(), was->score, is->score);
    }
    if (!std::ranges::equal(then.events, now.events)) return "the events are not the same";
    if (then.match != now.match) return "it looks the same, but a timer, a speed or a team's score is not";
    return std::nullopt;
}

void change_roster(World& world, std::span<const RosterChange> changes) {
    for (const auto& [tick, left, player] : changes) {
        if (left) {
            world.remove_player(player.slot);
        } else {
            world.add_player(player.slot, player.team, player.score);
        }
    }
}

}  // namespace

Verification verify(Reader& replay) {
    const Header& header = replay.header();
    if (header.rules_version != rules_version) return {.kind = Verification::Kind::rules_changed};

    World world(replay.level(), std::make_shared<const NavGraph>(*replay.level()), header.rules, header.seed);
    std::vector<Input> inputs(header.rules.max_players);
    Events events;
    Chunk rerun;
    for (int tick = 0; tick < replay.tick_count(); ++tick) {
        const Frame recorded = replay.chunk_at(tick).frame(tick);
        change_roster(world, recorded.roster_changes);
        std::ranges::transform(recorded.players, inputs.begin(), &PlayerFrame::input);
        events.clear();
        world.step(inputs, events);

        rerun.restart_at(tick);
        capture(world, inputs, events, rerun);
        if (const auto difference = compare(recorded, rerun.frame(tick))) {
            return {Verification::Kind::differs, tick, *difference};
        }
    }
    return {};
}

}  // namespace scrump::replay
