#pragma once

#include <gtest/gtest.h>

#include "tests/simulator/scenarios.hpp"
#include "tests/simulator/simulated_host.hpp"
#include "tests/support/ascii_arena.hpp"

namespace scrump::test {

/// A small server that a test describes in `config`, starts, and then sends players to.
class JoiningFixture : public testing::Test {
protected:
    void start(server::Layout layout = {}) {
        host.emplace(config, 1, layout);
        bed.emplace(*host, 1);
    }

    /// Runs until the player is in or out, and gives the reason if out.
    protocol::Reason outcome(Player& player) {
        bed->run_until(
            [&] { return player.is(client::ClientState::playing) || player.is(client::ClientState::ended); });
        return player.is(client::ClientState::playing) ? protocol::Reason::none : player.client().ending().reason;
    }
    protocol::Reason join(client::ClientOptions options = {}) {
        return outcome(bed->add_player({}, std::move(options)));
    }

    int score_of(Player& player) { return player.client().match().roster.at(player.client().own_slot()).score; }

    Player& player_with_a_score() {
        Player& player = bed->add_player();
        player.buttons = moving_buttons(1);
        EXPECT_TRUE(
            bed->run_until([&] { return player.is(client::ClientState::playing) && score_of(player) > 0; }, 5min));
        player.buttons = [] { return Buttons{}; };
        bed->run_for(2s);
        return player;
    }

    void ban(const server::Target& target, net::Time until) {
        server::Access access;
        access.bans.add(target, until);
        host->acceptor().set_access(host->now(), access);
    }

    /// The server's own lines that they have been sent since the last call, each with a line end.
    static std::string told(Player& player) {
        std::string lines;
        for (const client::Notice& notice : player.client().take_notices()) {
            if (notice.kind == client::Notice::Kind::server) lines += notice.text + '\n';
        }
        return lines;
    }

    server::ServerConfig config =
        config_for(ascii_arena({"#         #", "#         #", "#         #", "# B  S  T #", "###########"}));
    std::optional<SimulatedHost> host;
    std::optional<Testbed> bed;
};

}  // namespace scrump::test
