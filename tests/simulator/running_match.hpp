#pragma once

#include <stdexcept>

#include "tests/simulator/scenarios.hpp"
#include "tests/simulator/witness.hpp"

namespace scrump::test {

/// A server with `rooms` full rooms of players who are in the match and whose clocks have settled.
struct RunningMatch {
    RunningMatch(const MakeHost& make_host, server::ServerConfig config, const net::LinkConditions& link, int rooms,
                 int each)
        : host(make_host(watched(std::move(config), rooms, each))), bed(*host, 1) {
        for (int index = 0; index < rooms * each; ++index) bed.add_player(link, {.room = index / each});
        if (!bed.run_until_all_play()) throw std::runtime_error("not everyone could join");
        bed.run_for(2s);
    }

    server::ServerConfig watched(server::ServerConfig config, int rooms, int each) {
        config.rooms[0].count = rooms;
        config.rooms[0].rules.max_players = each;
        witness.attach(config);
        return config;
    }

    int on_server(Player& player, EventKind kind) const {
        return witness.count(player.client().match().room, player.client().own_slot(), kind);
    }

    Witness witness;
    std::unique_ptr<Host> host;
    Testbed bed;
};

}  // namespace scrump::test
