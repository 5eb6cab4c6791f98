#pragma once

#include <deque>
#include <map>

#include "server/admission/connection_ids.hpp"
#include "server/reports/server_event.hpp"
#include "server/rooms/admission.hpp"
#include "server/rooms/rejoining.hpp"
#include "server/rooms/setup.hpp"
#include "shared/protocol/status.hpp"

namespace scrump::server {

/// Knows who has a place in which room. It is the only judge of "full", so rooms never refuse anyone.
class Matchmaker {
public:
    struct Placement {
        protocol::Reason refusal = protocol::Reason::none;
        int room = 0;
        net::ConnectionId id = 0;
        std::optional<Eviction> replaced;
    };

    Matchmaker(const Setup& setup, ConnectionIds& ids);

    Placement place(net::Time now, const Player& player, std::optional<int> wanted_room);
    void note(net::Time now, const PlayerLeft& left);
    void note(const RoundStarted& started) { rooms_.at(started.room).map = started.map; }
    void note(const RoomClosed& closed) { rooms_.at(closed.room).map = first_map(); }

    protocol::StatusReply status(const protocol::StatusQuery& query) const;

private:
    enum class Claim : std::uint8_t { present, reserved, remembered };
    struct Place {
        int room = 0;
        bool spectator = false;
        Claim claim = Claim::present;
        net::ConnectionId id = 0;
    };
    struct RoomCount {
        int players = 0;  ///< Present or reserved.
        int reserved = 0;
        int spectators = 0;
        std::string map;
    };
    struct Expiry {
        net::Time at;
        net::PublicKey key;
        net::ConnectionId id = 0;
    };

    const std::string& first_map() const;
    void count(const Place& place, int change);
    void expire(net::Time now);
    bool has_space(int room, bool spectator) const;
    std::optional<int> choose_room(bool spectator, std::optional<int> wanted, std::optional<int> previous) const;

    const Setup& setup_;
    ConnectionIds& ids_;
    std::vector<RoomCount> rooms_;
    std::map<net::PublicKey, Place> places_;
    std::deque<Expiry> expiries_;
};

}  // namespace scrump::server
