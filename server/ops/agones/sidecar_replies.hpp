#pragma once

#include <optional>
#include <string>

#include "shared/net/endpoint.hpp"

// What the server reads from the Agones sidecar. Each function gives nothing for a reply that it cannot read.
namespace scrump::server {

struct PlayerCounter {
    int count = 0;
    int capacity = 0;

    bool operator==(const PlayerCounter&) const = default;
};

struct GameServerMetadata {
    std::string last_allocated;            ///< Empty if it has never been.
    bool closed = false;                   ///< Whether it has the label that allocations pass by.
    bool replaced = false;                 ///< By an update, for which fleet.yaml has Agones change a label.
    bool in_pool = false;                  ///< Whether it is Ready, and so may be scaled away.
    std::optional<net::Endpoint> address;  ///< The node's, with the port that leads here.
};

std::optional<PlayerCounter> read_player_counter(const std::string& json);
std::optional<GameServerMetadata> read_game_server_metadata(const std::string& json);

}  // namespace scrump::server
