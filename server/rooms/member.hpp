#pragma once

#include "server/replication/snapshot_encoder.hpp"
#include "server/rooms/round.hpp"
#include "server/replication/connection.hpp"

namespace scrump::server {

/// A session's standing in its room, and how much of the room it has been sent.
class Member {
public:
    Member(const Admission& admission, Moment now, std::uint16_t first_sequence, net::SecretSource& secrets,
           Outlet& outlet);

    /// Starts a round: the client is sent no world until it says that it has the map.
    void offer_stage(std::uint8_t number, const Stage& stage);
    void on_map_request(std::uint8_t stage_number, std::size_t offset);
    /// True only the first time for the stage on offer.
    bool on_ready(std::uint8_t stage_number, const Round& round);

    void send_roster_changes(const Roster& roster);
    /// The round's newest frame, or while the client has no map, more of that.
    void send_snapshot(Moment now, Round& round);

    /// With the address that they have now.
    Visitor visitor() const {
        return {identity.key, identity.name, session.address(), identity.spectator, identity.ranked};
    }

    int room;
    Slot slot = no_slot;
    Session session;
    Visitor identity;
    std::uint8_t colour;
    net::Time joined_at;
    bool muted = false;
    bool departed = false;  ///< Out of the room, and kept only to repeat the goodbye.
    TokenBucket chat_allowance;

private:
    void send_map_piece(net::ByteView map);

    Outlet& outlet_;
    std::uint8_t stage_number_ = 0;
    std::uint64_t roster_seen_ = 0;
    std::optional<std::size_t> map_bytes_sent_;  ///< Set once the client has asked for this round's map.
    std::optional<Replicator> replicator_;       ///< Set once it has the map.
};

}  // namespace scrump::server
