// narrow_link_benchmark [--simulated] [play|download]: the simulator's narrow links against the real server, over
// loopback sockets and in real time, which takes about three minutes. --simulated gives the simulator's own figures.

#include <fmt/format.h>

#include <cstdio>
#include <set>

#include "tests/simulator/loopback_host.hpp"
#include "tests/simulator/narrow_scenarios.hpp"

namespace scrump::test {
namespace {

void play(const MakeHost& host, std::string_view name, const std::vector<Stretch>& stretches) {
    const PlayFigures figures = join_a_full_round(host, stretches).back();
    fmt::print("{}: input delay last 300 ms or more at {} ms{}\n", name, figures.last_slow_at / 1ms,
               figures.playing ? "" : "; DROPPED");
    fmt::print("  from 10 s to 40 s: at worst {} ms, {:.1f} snapshots a second, {:.1f} kbit/s sent\n",
               figures.worst_input_delay / 1ms, figures.snapshots_per_second, figures.sent_kbit_per_second);
}

void plays(const MakeHost& host) {
    play(host, "joining over 64 kbit/s", {{narrow_link(64), narrow_link(64), 10s, 30s}});
    play(host, "64 kbit/s, after 3 s at 4 down", link_that_dips());
    play(host, "joining over 24 kbit/s down and 128 up", {{narrow_link(24), narrow_link(128), 10s, 30s}});
}

void download(const MakeHost& host, std::string_view name, const net::LinkConditions& link) {
    const DownloadFigures figures = download_a_large_map(host, link);
    fmt::print("{}: a map of {} bytes {} {} ms, with {:.2f} times its bytes sent", name, figures.map_bytes,
               figures.arrived ? "arrived in" : "HAD NOT ARRIVED after", figures.time / 1ms, figures.times_its_bytes());
    if (link.kbit_per_second > 0)
        fmt::print(", in {:.2f} times the ideal", figures.times_the_ideal(link.kbit_per_second));
    fmt::print("\n");
}

void downloads(const MakeHost& host) {
    download(host, "128 kbit/s", narrow_link(128));
    download(host, "1,000 kbit/s", narrow_link(1000));
    download(host, "wide, 20 ms", {.delay = 10ms});
    download(host, "wide, 150 ms", {.delay = 75ms});
    download(host, "wide, 150 ms, 20 ms jitter, 5% loss", poor_link());
    download(host, "wide, 300 ms, 20 ms jitter, 20% loss", terrible_link());
    download(host, "wide, 200 ms, 80 ms jitter", net::LinkConditions::from_flags(200, 80, 0));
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
    if (words.erase("play") != 0 || all) test::plays(host);
    if (words.erase("download") != 0 || all) test::downloads(host);
    if (words.empty()) return 0;
    fmt::print(stderr, "Usage: narrow_link_benchmark [--simulated] [play|download]\n");
    return 2;
}
