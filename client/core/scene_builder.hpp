#pragma once

#include <boost/circular_buffer.hpp>

#include "client/core/match_view.hpp"
#include "client/core/prediction.hpp"
#include "client/core/scene.hpp"
#include "client/core/snapshot_history.hpp"
#include "client/core/timeline.hpp"

namespace scrump::client {

/// Turns snapshots and the prediction into something smooth to draw, and times events to match it.
/// Nothing here feeds back into the game.
class SceneBuilder {
public:
    struct Own {
        Slot slot = no_slot;
        const Prediction* prediction = nullptr;
        double tick_fraction = 0;  ///< How far the clock is from the last predicted tick to the next.
        Vec2 server_position;
    };

    explicit SceneBuilder(const Timeline& timeline) : timeline_(timeline) {}

    /// `shown_tick` is the tick_time to draw everyone else at, on the timeline.
    const Scene& compose(net::Time now, double shown_tick, const SnapshotHistory& history, const Own& own,
                         const MatchView& match);
    /// Hides the jump from `before` to `after` by letting it out over about 100 ms.
    void smooth_correction(net::Time now, const PlayerState& before, const PlayerState& after);

    void show_now(const Event& event) { shown_events_.push_back(event); }
    void show_at(protocol::Tick tick, const Event& event);
    /// Lets out the events that the picture has reached.
    void advance(double shown_tick);
    Events take_events();

private:
    struct Scheduled {
        protocol::Tick tick;
        Event event;
    };

    void add_others(double shown_tick, const SnapshotHistory& history, Slot own_slot);
    void add_own(net::Time now, const Own& own);
    Point correction_left(net::Time now) const;

    Timeline timeline_;
    Scene scene_;
    Scene previous_;
    Point correction_;
    net::Time corrected_at_;
    boost::circular_buffer<Scheduled> scheduled_{256};
    boost::circular_buffer<Event> shown_events_{256};
};

/// Other players' jumps, landings and so on are not sent: their changes of state say as much.
void append_visible_moves(const Scene& before, const Scene& now, Events& moves);

}  // namespace scrump::client
