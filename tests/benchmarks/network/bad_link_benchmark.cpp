// bad_link_benchmark [--simulated] [poor|terrible|blackout]: the simulator's scenarios against the real server, over
// loopback sockets and in real time, which takes about six minutes. --simulated gives the simulator's own figures.

#include <fmt/format.h>

#include <cstdio>
#include <set>

#include "tests/simulator/loopback_host.hpp"
#include "tests/simulator/scenarios.hpp"

namespace scrump::test {
namespace {

void print(std::string_view what, const Share& share) {
    fmt::print("{}: {} of {} ({:.2f}%)\n", what, share.part, share.whole, share.percent());
}

void poor(const MakeHost& host) {
    const Upload upload = upload_while_moving(host, poor_link(), 30s);
    fmt::print("150 ms, 20 ms jitter, 5% loss: {:.0f} B/s up, and an input delay of {:.0f} ms\n",
               upload.bytes_per_second, upload.input_delay_ms);
    const Jumps jumps = thousand_jumps(host, poor_link());
    fmt::print(
        "  jumps pressed {}, predicted on that tick {}, shown {}, on the server {}; players with another count {}\n",
        jumps.pressed, jumps.predicted_on_that_tick, jumps.shown, jumps.on_server, jumps.players_with_another_count);
    for (const auto& [view, name] : {std::pair{View::side, "side"}, {View::top_down, "top-down"}}) {
        print(fmt::format("  {}: swings that connected on screen and on the server", name),
              swings_that_count(host, poor_link(), view, 300));
        print(fmt::format("  {}: bites where the screen showed contact", name),
              bites_that_were_seen(host, poor_link(), view, 300));
    }
}

void terrible(const MakeHost& host) {
    fmt::print("300 ms, 20% loss: {} of 16 dropped in 30 s\n", drops_on_terrible_link(host, 30s));
}

void blackout(const MakeHost& host) {
    const Recovery recovery = recovery_from_blackout(host, true, true);
    fmt::print("3 s blackout: normal after {} ms, with {} ghosts\n", recovery.time / 1ms, recovery.ghosts);
}

}  // namespace
}  // namespace scrump::test

int main(int argc, char** argv) {
    using namespace scrump;
    std::set<std::string_view> words(argv + 1, argv + argc);
    test::MakeHost host = [](server::ServerConfig config) {
        return std::make_unique<test::LoopbackHost>(std::move(config));
    };
    if (words.erase("--simulated") != 0) host = test::simulated(1);

    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    const bool all = words.empty();
    if (words.erase("poor") != 0 || all) test::poor(host);
    if (words.erase("terrible") != 0 || all) test::terrible(host);
    if (words.erase("blackout") != 0 || all) test::blackout(host);
    if (words.empty()) return 0;
    fmt::print(stderr, "Usage: bad_link_benchmark [--simulated] [poor|terrible|blackout]\n");
    return 2;
}
