#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/game/match_rules.hpp"
#include "shared/game/outcome.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/net/keys.hpp"
#include "shared/protocol/reason.hpp"
#include "shared/protocol/version.hpp"

namespace scrump::server {

/// Names and chat are checked, so every text in these events is one line of valid UTF-8.
struct Visitor {
    net::PublicKey key;
    std::string name;
    net::Endpoint address;
    bool spectator = false;
    bool ranked = true;  ///< False for a program that says that it is one.
};

struct PlayerJoined {
    int room = 0;
    Visitor visitor;
};

struct PlayerLeft {
    int room = 0;
    Visitor visitor;
    protocol::Reason reason = protocol::Reason::left;
    std::uint32_t connection_id = 0;
};

/// A stranger can cause these as fast as they can shake hands.
struct JoinRefused {
    Visitor visitor;
    protocol::Reason reason = protocol::Reason::none;
    std::optional<protocol::Version> version;  ///< The client's, if that is the reason. It has then given no name or key.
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
    std::optional<net::PublicKey> key;  ///< Unset for a bot, which is not ranked.
    std::string name;
    int team = 0;
    int score = 0;
    bool won = false;
};

/// Sent as the results begin, or when a round in which someone had banked is cut short.
struct RoundEnded {
    int room = 0;
    std::string map;
    Mode mode = Mode::free_for_all;
    int seconds = 0;  ///< That were played.
    std::array<int, 2> team_scores{};
    std::vector<Standing> standings;  ///< Best first, with those who left.
    std::optional<Outcome> outcome;   ///< Unset if it was cut short.
};

/// Nobody is left or awaited. The next to join starts the rotation again.
struct RoomClosed {
    int room = 0;
};

using ServerEvent = std::variant<PlayerJoined, PlayerLeft, JoinRefused, ChatSaid, RoundStarted, RoundEnded, RoomClosed>;

}  // namespace scrump::server
