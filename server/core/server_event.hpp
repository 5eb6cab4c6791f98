#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "shared/game/match_rules.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/keys.hpp"
#include "shared/net/reason.hpp"

namespace scrump::server {

/// Names and chat are checked, so every text in these events is one line of valid UTF-8.
struct Visitor {
    net::PublicKey key;
    std::string name;
    net::Endpoint address;
    bool spectator = false;
};

struct PlayerJoined {
    int room = 0;
    Visitor visitor;
};

struct PlayerLeft {
    int room = 0;
    Visitor visitor;
    net::Reason reason = net::Reason::left;
    std::uint32_t connection_id = 0;
};

/// A stranger can cause these as fast as they can shake hands.
struct JoinRefused {
    Visitor visitor;
    net::Reason reason = net::Reason::none;
};

struct ChatSaid {
    int room = 0;
    Visitor visitor;
    std::string text;
};

struct RoundStarted {
    int room = 0;
    std::string map;
};

struct Standing {
    net::PublicKey key;  ///< All zeros for a fill bot.
    std::string name;
    bool bot = false;
    int team = 0;
    int score = 0;
};

/// Sent as the results begin. A round that is cut short has none.
struct RoundEnded {
    int room = 0;
    std::string map;
    Mode mode = Mode::free_for_all;
    int seconds = 0;
    std::array<int, 2> team_scores{};
    std::vector<Standing> standings;  ///< Best first.
};

/// Nobody is left or awaited. The next to join starts the rotation again.
struct RoomClosed {
    int room = 0;
};

using ServerEvent = std::variant<PlayerJoined, PlayerLeft, JoinRefused, ChatSaid, RoundStarted, RoundEnded, RoomClosed>;

}  // namespace scrump::server
