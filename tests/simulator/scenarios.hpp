#pragma once

#include "tests/simulator/testbed.hpp"

/// What play is like on a bad link. The tests run these on the simulated host and hold them to the
/// targets; the benchmark runs the same ones over real sockets.
namespace scrump::test {

using MakeHost = std::function<std::unique_ptr<Host>(server::ServerConfig)>;
MakeHost simulated(std::uint64_t seed);

/// What `scrump-bots --behaviour move` presses.
client::ButtonSource moving_buttons(std::uint64_t seed);

/// 150 ms round trip, 20 ms jitter and 5% loss each way.
net::LinkConditions poor_link();
/// 250 ms round trip, 20 ms jitter and 10% loss each way.
net::LinkConditions bad_link();
/// 300 ms round trip, 20 ms jitter and 20% loss each way.
net::LinkConditions terrible_link();

struct Share {
    int part = 0;
    int whole = 0;

    double percent() const { return 100.0 * part / whole; }
};

struct Upload {
    double bytes_per_second = 0;
    double input_delay_ms = 0;
};
/// The mean of sixteen players who run, jump and dash on `orchard`.
Upload upload_while_moving(const MakeHost& make_host, const net::LinkConditions& link, net::Duration length);

struct Jumps {
    int pressed = 0;
    int predicted_on_that_tick = 0;
    int shown = 0;  ///< Jump events on the client, which play the sound.
    int on_server = 0;
    int players_with_another_count = 0;
};
/// Twenty players each tap jump for a single tick, fifty times.
Jumps thousand_jumps(const MakeHost& make_host, const net::LinkConditions& link);

/// Players who were dropped, of sixteen on a map with dogs.
int drops_on_terrible_link(const MakeHost& make_host, net::Duration length);

struct Recovery {
    net::Duration time{};  ///< From the link's return until the last player was back to normal for good.
    int ghosts = 0;        ///< Players who left during the blackout and were still drawn 2 s after it.
};
/// Eight players at 150 ms lose their link for 3 s, in the directions given.
Recovery recovery_from_blackout(const MakeHost& make_host, bool up, bool down);

/// Of the swings that connect on the attacker's screen, those that connect on the server.
Share swings_that_count(const MakeHost& make_host, const net::LinkConditions& link, View view, int swings);
/// Of the bites, those for which the victim's screen showed contact within a tick.
Share bites_that_were_seen(const MakeHost& make_host, const net::LinkConditions& link, View view, int bites);

}  // namespace scrump::test
