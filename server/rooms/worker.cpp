#include "server/rooms/worker.hpp"

#include <algorithm>

#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

/// A short stall is caught up, with the inputs that waited, and nobody notices. After a longer one
/// the rest is skipped, since a burst of fast-forward would be worse than the pause.
constexpr int max_catch_up_ticks = 15;
constexpr std::chrono::seconds goodbye_time{2};

}  // namespace

Worker::Worker(const Setup& setup, Layout layout, int index, const net::Secret& seed, net::DatagramSink& out)
    : setup_(setup), delay_(layout.delay_of(index)), secrets_(seed), outlet_(out) {
    for (int room = 0; room < setup.config.rooms; ++room) {
        if (layout.worker_of_room(room) == index) rooms_.emplace_back(setup, room, secrets_.next_number(), outlet_);
    }
}

Room& Worker::room(int index) { return *std::ranges::lower_bound(rooms_, index, {}, &Room::index); }

Moment Worker::moment(net::Time now) {
    const std::int64_t due = newest_due(now);
    if (members_.empty()) first_unreported_tick_ = next_tick_ = due + 1;
    next_tick_ = std::max(next_tick_, due - max_catch_up_ticks);
    return {now, setup_.tick_of(next_tick_)};
}

void Worker::accept(net::Time now, const Handover& handover) {
    if (const auto* admission = std::get_if<Admission>(&handover)) return admit(moment(now), *admission);
    const auto found = members_.find(std::get<Eviction>(handover).id);
    if (found == members_.end()) return;
    found->second->session.end({net::Reason::replaced});
    see_off(moment(now), *found->second);
}

void Worker::admit(Moment now, const Admission& admission) {
    auto& member = members_[admission.id];
    member = std::make_unique<Member>(admission, now, static_cast<std::uint16_t>(setup_.config.first_counter), secrets_,
                                      outlet_);
    member->muted = muted_.contains(admission.visitor.key);
    room(admission.room).join(now, *member);
}

void Worker::receive(net::Time now, const net::Route& route, net::ByteView datagram) {
    if (!net::belongs_to_session(datagram)) return;  // A broadcast reaches every socket. The gate has its own copy.
    outlet_.counters.received(datagram.size());
    const auto id = net::connection_id_of(datagram);
    if (!id) return outlet_.counters.drop(Drop::malformed);
    const auto found = members_.find(*id);
    if (found == members_.end()) return outlet_.counters.drop(Drop::unknown_session);

    const Moment at = moment(now);
    Member& member = *found->second;
    member.session.receive(at, route, datagram);
    while (const auto message = member.session.next_message()) room(member.room).handle(at, member, *message);
    if (member.session.ending()) see_off(at, member);
}

TickSpan Worker::update(net::Time now) {
    for (Moment at = moment(now); next_tick_ <= newest_due(now); ++at.tick, ++next_tick_) {
        bool someone_ended = false;
        for (Room& each : rooms_) someone_ended = (!each.is_empty() && each.tick(at)) || someone_ended;
        if (someone_ended) see_off_ended(at);
    }

    for (; !departed_.empty() && departed_.front().forget_at <= now; departed_.pop_front()) {
        const auto found = members_.find(departed_.front().id);
        if (found != members_.end() && found->second->departed) members_.erase(found);
    }
    for (Room& each : rooms_) {
        if (each.abandon_time() <= now) each.close();
    }
    return {std::exchange(first_unreported_tick_, next_tick_), next_tick_};
}

net::Time Worker::next_update() const {
    if (!members_.empty()) return setup_.time_of(next_tick_) + delay_;
    return std::ranges::min_element(rooms_, {}, &Room::abandon_time)->abandon_time();
}

void Worker::see_off(Moment now, Member& member) {
    if (std::exchange(member.departed, true)) return;
    room(member.room).leave(now, member);
    departed_.push_back({now.time + goodbye_time, member.session.id()});
}

void Worker::see_off_ended(Moment now) {
    for (auto& [id, member] : members_) {
        if (member->session.ending()) see_off(now, *member);
    }
}

void Worker::command(net::Time now, const Command& command) {
    const Moment at = moment(now);
    std::visit([&](const auto& order) { run(at, order); }, command);
    see_off_ended(at);
}

void Worker::run(Moment /*now*/, const Announce& announce) {
    for (Room& each : rooms_) each.announce(announce.text);
}

void Worker::run(Moment /*now*/, const Kick& kick) {
    for (auto& [id, member] : members_) {
        if (member->identity.key != kick.key) continue;
        member->session.end({kick.ending.reason, clean_line(kick.ending.detail, max_chat_characters)});
    }
}

void Worker::run(Moment /*now*/, const Mute& mute) {
    if (mute.muted) {
        muted_.insert(mute.key);
    } else {
        muted_.erase(mute.key);
    }
    for (auto& [id, member] : members_) member->muted = muted_.contains(member->identity.key);
}

void Worker::run(Moment now, const ChangeMap& change) {
    for (Room& each : rooms_) {
        if (change.room.value_or(each.index()) == each.index()) each.change_map(now, change.stage);
    }
}

void Worker::run(Moment /*now*/, const Drain& /*drain*/) {
    for (Room& each : rooms_) each.drain();
}

void Worker::run(Moment now, const ShutDown& /*shut_down*/) {
    for (auto& [id, member] : members_) member->session.end({net::Reason::shutting_down});
    see_off_ended(now);
    for (Room& each : rooms_) each.close();
}

std::vector<RoomStatus> Worker::status() const {
    std::vector<RoomStatus> rooms;
    rooms.reserve(rooms_.size());
    for (const Room& each : rooms_) rooms.push_back(each.status());
    return rooms;
}

}  // namespace scrump::server
