#pragma once

#include <algorithm>

#include "client/core/client.hpp"
#include "client/core/match_tracker.hpp"
#include "client/core/scene_builder.hpp"
#include "client/core/level_loader.hpp"
#include "client/core/clock_sync.hpp"

namespace scrump::client {

/// A client from its admission on. It keeps two clocks: inputs are made ahead of the server, so that
/// they arrive in time, and everyone else is drawn behind it, so that the next snapshot has come.
class ClientGame {
public:
    ClientGame(const Admitted& admitted, std::uint16_t first_sequence, LevelLibrary& levels, net::DatagramSink& out,
          ClientStats& stats, net::Time now);

    void receive(net::Time now, net::ByteView datagram, ClientObserver& observer);
    void update(net::Time now, const ButtonSource& buttons, ClientObserver& observer);
    /// Never far off, even when the clock is, since only `update` can put it right.
    net::Time next_update() const {
        return std::min(due_time(inputs_.newest() + 1), updated_at_ + 2 * protocol::tick_length);
    }
    const Scene& scene(net::Time now);

    Connection& link() { return link_; }
    MatchTracker& match() { return match_; }
    SceneBuilder& picture() { return picture_; }
    const LevelLoader& loader() const { return loader_; }
    const SnapshotHistory::Frame* newest_frame() const { return history_->newest(); }
    const PlayerState* own_player() const { return prediction_ ? &prediction_->now() : nullptr; }

private:
    double input_time(net::Time now) const { return timeline_.at(now) + input_clock_.offset(); }
    double shown_time(net::Time now) const { return timeline_.at(now) + picture_clock_.offset(); }
    net::Time due_time(protocol::Tick tick) const { return timeline_.time_at(timeline_.at(tick) - input_clock_.offset()); }

    void handle(const wire::Message& message);
    void on_snapshot(net::Time now, const wire::Snapshot& snapshot, ClientObserver& observer);
    void steer_clocks(net::Time now, const wire::SnapshotHeader& header);
    void report_covered_inputs(net::Time now, protocol::Tick through, ClientObserver& observer);
    void show_events(const SnapshotHistory::Frame& frame, std::optional<protocol::Tick> seen_through);
    void reconcile(net::Time now, const SnapshotHistory::Frame& frame, ClientObserver& observer);

    void fill_inputs(net::Time now, protocol::Tick through, ClientObserver& observer);
    void predict();
    void send_inputs(net::Time now);

    ClientStats& stats_;
    Timeline timeline_;
    SyncedClock input_clock_;
    SyncedClock picture_clock_;
    std::optional<protocol::Tick> newest_snapshot_;
    std::optional<protocol::Tick> acked_snapshot_;
    net::Time acked_at_;
    net::Time updated_at_;
    std::uint64_t characters_in_view_ = 0;
    Vec2 server_position_;

    Connection link_;
    LevelLoader loader_;
    MatchTracker match_;
    InputStream inputs_;
    std::optional<SnapshotHistory> history_{std::in_place};
    std::optional<Prediction> prediction_;
    SceneBuilder picture_;
};

}  // namespace scrump::client
