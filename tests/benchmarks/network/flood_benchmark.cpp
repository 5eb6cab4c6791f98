// flood_benchmark PORT SECONDS: sixteen players on the server at 127.0.0.1:PORT, while 20,000 junk, cut-off,
// replayed and handshake datagrams a second arrive. Prints one line of JSON.

#include <fmt/format.h>

#include <algorithm>

#include "tests/simulator/flood.hpp"
#include "tests/simulator/loopback_host.hpp"
#include "tests/simulator/scenarios.hpp"

namespace scrump::test {
namespace {

void measure(std::uint16_t port, std::chrono::seconds length) {
    LoopbackSockets sockets(port);
    Testbed bed(sockets, 1);
    Flood flood(bed, 20000);
    for (int index = 0; index < 16; ++index) flood.eavesdrop_on(bed.add_player()).buttons = moving_buttons(index);
    if (!bed.run_until_all_play()) throw std::runtime_error("not everyone could join");

    std::vector<double> rates;
    rates.reserve(bed.players.size());
    for (Player* player : bed.players) rates.push_back(static_cast<double>(player->client().stats().snapshots));
    flood.start();
    bed.run_for(length);
    const auto seconds = static_cast<double>(length.count());
    std::ranges::transform(bed.players, rates, rates.begin(), [&](Player* player, double before) {
        return (static_cast<double>(player->client().stats().snapshots) - before) / seconds;
    });
    fmt::print(R"({{"flood_per_s": {:.0f}, "slowest_snapshots_per_s": {:.2f}, "worst_bytes_back_per_byte": {:.3f}}})"
               "\n",
               static_cast<double>(flood.datagrams_sent()) / seconds, std::ranges::min(rates),
               flood.worst_amplification());
}

}  // namespace
}  // namespace scrump::test

int main(int argc, char** argv) {
    try {
        if (argc != 3) throw std::runtime_error("Usage: flood_benchmark PORT SECONDS");
        scrump::test::measure(static_cast<std::uint16_t>(std::stoi(argv[1])), std::chrono::seconds{std::stoi(argv[2])});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
