#include "server/rooms/member.hpp"

#include "server/rooms/room_messages.hpp"

namespace scrump::server {
namespace {

constexpr std::size_t map_piece_bytes = 8000;
/// Keeps the reliable channel's window full without queueing a whole map for each client.
constexpr std::size_t map_backlog_bytes = 40000;
/// Others decide how often the roster changes. For a client that is this far behind, the changes merge.
constexpr std::size_t roster_backlog_bytes = 4096;

}  // namespace

Member::Member(const Admission& admission, Moment now, std::uint16_t first_sequence, net::SecretSource& secrets,
               Outlet& outlet)
    : room(admission.room),
      session(admission, now, first_sequence, secrets, outlet),
      identity(admission.visitor),
      colour(admission.colour),
      joined_at(now.time),
      outlet_(outlet) {}

void Member::offer_stage(std::uint8_t number, const Stage& stage) {
    stage_number_ = number;
    replicator_.reset();
    map_bytes_sent_.reset();
    session.send_message(message::stage(outlet_.builder, number, stage));
}

void Member::on_map_request(std::uint8_t stage_number, std::size_t offset) {
    if (stage_number == stage_number_ && !map_bytes_sent_) map_bytes_sent_ = offset;
}

bool Member::on_ready(std::uint8_t stage_number, const Round& round) {
    if (stage_number != stage_number_ || replicator_) return false;
    replicator_.emplace(round.world().entity_count());
    return true;
}

void Member::send_roster_changes(const Roster& roster) {
    if (roster_seen_ == roster.revision() || session.backlog_bytes() >= roster_backlog_bytes) return;
    const bool newcomer = roster_seen_ == 0;
    for (std::size_t index = 0; index < roster.size(); ++index) {
        const auto changed = static_cast<Slot>(index);
        if (!roster.changed_since(roster_seen_, changed)) continue;
        if (!newcomer) session.send_message(message::player_left(outlet_.builder, changed));
        if (!roster.is_taken(changed)) continue;
        session.send_message(message::player_joined(outlet_.builder, changed, roster[changed], newcomer));
    }
    roster_seen_ = roster.revision();
}

void Member::send_snapshot(Moment now, Round& round) {
    Session::WorldBits world{.stage = stage_number_};
    if (replicator_) {
        Viewpoint viewpoint;
        if (slot != no_slot) {
            const PlayerState& own = round.world().player(slot);
            viewpoint = {Interest::around(own.position, round.stage().level->arena), slot, &own};
        }
        world.baseline_age =
            replicator_->write(round.frames(), viewpoint, session.acked_snapshot(), outlet_.world_bits);
        world.bytes = outlet_.world_bits.bytes();
    } else if (map_bytes_sent_) {
        send_map_piece(round.stage().encoded_arena);
    }
    session.send_snapshot(now, world);
}

void Member::send_map_piece(net::ByteView map) {
    if (*map_bytes_sent_ >= map.size() || session.backlog_bytes() > map_backlog_bytes) return;
    const auto piece = map.subspan(*map_bytes_sent_, std::min(map.size() - *map_bytes_sent_, map_piece_bytes));
    session.send_message(message::map_piece(outlet_.builder, stage_number_, piece));
    *map_bytes_sent_ += piece.size();
}

}  // namespace scrump::server
