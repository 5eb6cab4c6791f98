#include "client/core/rewinding.hpp"

#include <algorithm>

namespace scrump::client {

ChosenRewind choose_rewind(const SnapshotHistory& history, protocol::Tick tick, protocol::Tick shown, int limit) {
    const protocol::Tick last_run = tick - 1;
    const protocol::Tick oldest_allowed = last_run - limit;
    const auto age_of = [&](protocol::Tick moment) { return static_cast<std::uint8_t>(last_run - moment); };
    shown = std::min(shown, last_run);

    const SnapshotHistory::Frame* from = history.newest_at_or_before(shown);
    if (from == nullptr || *from->tick < oldest_allowed) {
        const SnapshotHistory::Frame* later = history.oldest_after(std::max(shown, oldest_allowed - 1));
        const bool can_use_later = later != nullptr && *later->tick <= last_run;
        return {Rewind::by(can_use_later ? age_of(*later->tick) : limit), shown < oldest_allowed};
    }

    const SnapshotHistory::Frame* toward = history.oldest_after(shown);
    if (toward == nullptr) toward = history.newest_at_or_before(*from->tick - 1);
    const bool can_use_toward =
        toward != nullptr && *toward->tick <= last_run && last_run - *toward->tick < rewind_history_ticks;
    return {{age_of(shown), age_of(*from->tick), age_of(can_use_toward ? *toward->tick : *from->tick)}};
}

bool rebuild_sight(const SnapshotHistory& history, protocol::Tick tick, Rewind rewind, SightRange range,
                   std::vector<SlottedEntity>& sight) {
    const protocol::Tick last_run = tick - 1;
    const SnapshotHistory::Frame* named = history.at(last_run - rewind.from);
    const SnapshotHistory::Frame* from = named != nullptr ? named : history.newest_at_or_before(last_run - rewind.from);
    const SnapshotHistory::Frame* toward = history.at(last_run - rewind.toward);

    sight.clear();
    if (from == nullptr) return false;
    bool is_exact = named != nullptr && toward != nullptr;
    for (const auto& [slot, entity] : from->entities()) {
        if (!range.holds(entity)) continue;
        is_exact = is_exact && !from->only_holds(slot) && !toward->only_holds(slot);
        const Entity* heading = toward != nullptr ? toward->find(slot) : nullptr;
        sight.push_back({slot, heading != nullptr ? as_shown(entity, *heading, rewind) : entity});
    }
    return is_exact;
}

}  // namespace scrump::client
