#pragma once

#include "client/core/snapshot_history.hpp"
#include "shared/game/sight.hpp"

// The client's half of lag compensation: saying which moment the screen shows, and rebuilding that moment just as the
// server will.
namespace scrump::client {

struct ChosenRewind {
    Rewind rewind;
    bool is_limited = false;  ///< The screen shows an earlier moment than the server allows, so this is a later one.
};

/// For the input of `tick`, when everyone else is drawn at `shown`.
ChosenRewind choose_rewind(const SnapshotHistory& history, protocol::Tick tick, protocol::Tick shown, int limit);

/// Fills `sight` for the input of `tick`. Returns false if it is only a guess, because a snapshot that it names never
/// came or was too crowded for something in range.
bool rebuild_sight(const SnapshotHistory& history, protocol::Tick tick, Rewind rewind, SightRange range,
                   std::vector<SlottedEntity>& sight);

}  // namespace scrump::client
