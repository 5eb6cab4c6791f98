#include "client/core/client_game.hpp"

#include <algorithm>
#include <cmath>

namespace scrump::client {
namespace {

/// A caller that was held up longer gets no say in the ticks that it missed: they have happened.
constexpr int max_burst_ticks = 16;

}  // namespace

ClientGame::ClientGame(const Admitted& admitted, std::uint16_t first_sequence, LevelLibrary& levels,
                       net::DatagramSink& out, ClientStats& stats, net::Time now)
    : stats_(stats),
      clocks_(now, admitted.server_tick, admitted.round_trip),
      connection_(admitted, first_sequence, out, now),
      loader_(levels, connection_),
      inputs_(clocks_.timeline().tick_at(clocks_.input_time(now)) - 1),
      scene_builder_(clocks_.timeline()) {}

void ClientGame::receive(net::Time now, net::ByteView datagram, ClientObserver& observer) {
    const wire::Snapshot* snapshot = connection_.receive(now, datagram);
    while (const wire::Message* message = connection_.next_message()) handle(*message);
    if (snapshot != nullptr && !connection_.ending()) on_snapshot(now, *snapshot, observer);
}

void ClientGame::handle(const wire::Message& message) {
    match_.handle(message);
    if (const auto* piece = message.body_as_MapPiece()) loader_.on_piece(*piece);
    if (const auto* round = message.body_as_RoundStart()) {
        history_.emplace();
        prediction_.reset();
        loader_.on_round_start(*round);
    }
}

void ClientGame::on_snapshot(net::Time now, const wire::Snapshot& snapshot, ClientObserver& observer) {
    const wire::SnapshotHeader& header = *snapshot.header();
    const protocol::Tick tick{header.tick()};
    ++stats_.snapshots;
    stats_.characters_seen += characters_in_view_;
    if (newest_snapshot_ && tick <= *newest_snapshot_) return;  // Overtaken on the way.

    if (newest_snapshot_)
        stats_.snapshots_lost += std::max((tick - *newest_snapshot_) / protocol::ticks_per_snapshot, 1) - 1;
    sync_clocks(now, header);
    fill_inputs(now, tick, observer);
    report_covered_inputs(now, tick, observer);
    newest_snapshot_ = tick;

    if (snapshot.world() != nullptr) {
        if (!loader_.has_loaded(header.round())) return;
        const auto seen_through = history_->newest() != nullptr ? history_->newest()->tick : std::nullopt;
        const auto* frame = history_->add(tick, header.baseline_age(), net::span_of(snapshot.world()));
        if (frame == nullptr) {
            ++stats_.undecodable_snapshots;
            return;
        }
        characters_in_view_ =
            std::ranges::count_if(frame->entities(), &Entity::is_character, &protocol::SlottedEntity::entity) +
            (frame->world.own_words ? 1 : 0);
        stats_.world_tick = tick;
        show_events(*frame, seen_through);
        reconcile(now, *frame, observer);
    }
    acked_snapshot_ = tick;
    acked_at_ = now;
}

void ClientGame::sync_clocks(net::Time now, const wire::SnapshotHeader& header) {
    const protocol::Tick tick{header.tick()};
    clocks_.note_snapshot(now, tick, newest_snapshot_, connection_.round_trip());

    if (header.newest_input() != protocol::no_tick_offset) inputs_.note_arrived(tick + header.newest_input());
    const auto* timed =
        header.timed_input() != protocol::no_tick_offset ? inputs_.find(tick + header.timed_input()) : nullptr;
    if (timed == nullptr || !timed->clock_offset) return;
    clocks_.note_input_timing(*timed->clock_offset, header.earliness());

    // Less the time between the server's reading that input and sending this, and half a tick in its socket.
    const double ticks_at_server = header.earliness() - header.timed_input() + 0.5;
    connection_.note_round_trip(now - timed->made - protocol::from_ticks(ticks_at_server));
    stats_.round_trip = connection_.round_trip();
}

void ClientGame::report_covered_inputs(net::Time now, protocol::Tick through, ClientObserver& observer) {
    const int longest_silence = static_cast<int>(protocol::to_ticks(net::connection_timeout));
    const int count = newest_snapshot_ ? std::min(through - *newest_snapshot_, longest_silence) : 0;
    for (int age = count - 1; age >= 0; --age) {
        const auto* entry = inputs_.find(through - age);
        if (entry != nullptr || inputs_.newest() - (through - age) >= InputStream::capacity) {
            observer.input_covered(now - (entry != nullptr ? entry->due : clocks_.due_time(through - age)));
        }
    }
}

void ClientGame::show_events(const SnapshotHistory::Frame& frame, std::optional<protocol::Tick> seen_through) {
    for (const auto& [event, age] : frame.world.events) {
        const protocol::Tick tick = *frame.tick - age;
        // Each snapshot repeats the events since its baseline, so an event's tick says whether it is news.
        if (seen_through && tick <= *seen_through) continue;
        if (event.subject == match_.own_slot()) {
            scene_builder_.show_now(event);  // One's own player is not drawn in the past.
        } else {
            scene_builder_.show_at(tick, event);
        }
    }
}

void ClientGame::reconcile(net::Time now, const SnapshotHistory::Frame& frame, ClientObserver& observer) {
    if (!frame.world.own_words || match_.own_slot() == no_slot) return;
    const auto truth = from_words(*frame.world.own_words);
    if (!truth) return connection_.end({protocol::Reason::protocol_error, "the player's state is impossible"});
    server_position_ = truth->position;

    if (!prediction_) {
        prediction_.emplace(loader_.level(), match_.own_slot(), *frame.tick, *truth, inputs_);
    } else {
        const PlayerState before = prediction_->now();
        if (const auto distance = prediction_->reconcile(*frame.tick, *truth, inputs_)) {
            ++stats_.corrections;
            observer.corrected(*distance);
            scene_builder_.smooth_correction(now, before, prediction_->now());
        }
    }
    predict();
}

void ClientGame::update(net::Time now, const ButtonSource& buttons, ClientObserver& observer) {
    if (now - connection_.last_heard() > net::connection_timeout) connection_.end({protocol::Reason::timed_out});
    if (connection_.ending()) return;
    updated_at_ = now;
    loader_.update();

    const bool jumped = clocks_.advance(now);
    const protocol::Tick due = clocks_.timeline().tick_at(clocks_.input_time(now));
    if (jumped) {
        ++stats_.clock_jumps;
        ClientObserver unobserved;  // These ticks are not late: the clock was wrong.
        if (due <= inputs_.newest()) inputs_.move_to(due - 1);
        fill_inputs(now, due - 1, unobserved);
        predict();
    }
    if (due > inputs_.newest()) {
        fill_inputs(now, due - max_burst_ticks, observer);
        while (inputs_.newest() != due) {
            const net::Time due_at = clocks_.due_time(inputs_.newest() + 1);
            inputs_.push(buttons(), due_at, now, clocks_.input_offset());
            observer.ticked(now - due_at);
        }
        predict();
        send_inputs(now);
    }
    scene_builder_.advance(clocks_.interpolation_time(now));
    match_.set_time(clocks_.timeline().tick_at(clocks_.interpolation_time(now)));
}

void ClientGame::fill_inputs(net::Time now, protocol::Tick through, ClientObserver& observer) {
    if (through <= inputs_.newest()) return;
    if (through - inputs_.newest() > InputStream::capacity) {
        observer.ticked(now - clocks_.due_time(inputs_.newest() + 1));
        inputs_.move_to(through - InputStream::capacity);
    }
    while (inputs_.newest() != through) {
        const net::Time due_at = std::min(clocks_.due_time(inputs_.newest() + 1), now);
        inputs_.push(inputs_.held(), due_at, now, std::nullopt);  // As the server does when it hears nothing.
        observer.ticked(now - due_at);
    }
    predict();
}

void ClientGame::predict() {
    if (!prediction_) return;
    prediction_->catch_up(inputs_);
    for (const Event& move : prediction_->new_moves()) scene_builder_.show_now(move);
    prediction_->new_moves().clear();
}

void ClientGame::send_inputs(net::Time now) {
    // A tick's result is fully on screen one tick after it is made.
    const double rewind = clocks_.input_time(now) - 1 - clocks_.interpolation_time(now);
    const auto ack_delay = std::chrono::round<std::chrono::milliseconds>(now - acked_at_).count();
    const wire::InputHeader header(inputs_.newest().number, acked_snapshot_.value_or(protocol::Tick{}).number,
                                   acked_snapshot_.has_value(),
                                   static_cast<std::uint8_t>(std::clamp<std::int64_t>(ack_delay, 0, 255)),
                                   static_cast<std::uint8_t>(std::clamp(std::round(rewind), 0.0, 255.0)));
    connection_.send_input(now, header, inputs_.unacknowledged());
    ++stats_.input_packets;
    if (newest_snapshot_) {
        stats_.input_delay = protocol::tick_length * (inputs_.newest() - *newest_snapshot_);
        stats_.interpolation_delay =
            protocol::from_ticks(clocks_.timeline().at(*newest_snapshot_) - clocks_.interpolation_time(now));
    }
}

const Scene& ClientGame::scene(net::Time now) {
    const SceneBuilder::Own own{
        .slot = match_.own_slot(),
        .prediction = prediction_ ? &*prediction_ : nullptr,
        .tick_fraction = std::clamp(clocks_.input_time(now) - clocks_.timeline().at(inputs_.newest()), 0.0, 1.0),
        .server_position = server_position_};
    return scene_builder_.compose(now, clocks_.interpolation_time(now), *history_, own, match_.view());
}

}  // namespace scrump::client
