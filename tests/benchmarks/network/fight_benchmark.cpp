// fight_benchmark [--simulated] [--seconds N] [corrections|duels]: `play` bots fight on the bundled maps through a bad
// link, against the real server over loopback sockets. --simulated gives the simulator's figures, far faster.

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "tests/simulator/fights.hpp"
#include "tests/simulator/loopback_host.hpp"

namespace scrump::test {
namespace {

void print_counts(std::span<const int> counts, std::span<const std::string_view> names) {
    for (std::size_t index = 0; index < counts.size(); ++index) fmt::print("; {} {}", names[index], counts[index]);
    fmt::print("\n");
}

void print_fight(const Fight& fight) {
    fmt::print("  corrections {:.3f}% of {} snapshots, and {:.3f}% with no rival", fight.corrections_percent(),
               fight.snapshots, fight.corrections_without_a_rival_percent());
    print_counts(fight.corrections, client::correction_cause_names);
    fmt::print("  refused {:.2f}% of {} hits shown, and {} of {} near baskets", fight.refused_percent(),
               fight.hits_shown, fight.refused_near_baskets, fight.hits_shown_near_baskets);
    print_counts(fight.refused, refusal_names);
    fmt::print("  ms from contact, at the 99th percentile and at worst");
    for (std::size_t kind = 0; kind < contact_names.size(); ++kind) {
        const std::vector<double>& waits = fight.waits_ms[kind];
        fmt::print("; {} {:.0f}, {:.0f} of {}", contact_names[kind], percentile(waits, 99), percentile(waits, 100),
                   waits.size());
    }
    fmt::print("\n");
    if (fight.throw_gaps_on_screen_px.empty()) return;
    fmt::print(
        "  {} throws hit, from {:.0f} px on the victim's screen and {:.0f} px on the server, at the 95th percentile\n",
        fight.throw_gaps_on_screen_px.size(), percentile(fight.throw_gaps_on_screen_px, 95),
        percentile(fight.throw_gaps_on_server_px, 95));
}

void corrections(const MakeHost& host, net::Duration length) {
    for (const auto& [link, name] : {std::pair{poor_link(), "150 ms, 5% loss"}, {bad_link(), "250 ms, 10% loss"}}) {
        for (const int each : {1, 4, 16}) {
            fmt::print("{}, {} to a room:\n", name, each);
            print_fight(fight(host, link, each, length));
        }
        fmt::print("{}, 16 to a room, throwing at every chance:\n", name);
        print_fight(fight(host, link, 16, length, Style::throwing));
        const Fight ambushes = ambushes_beside_a_basket(host, link, length);
        fmt::print("{}, beside a basket: refused {} of {} hits shown\n", name, ambushes.refused_near_baskets,
                   ambushes.hits_shown_near_baskets);
    }
}

void duels(const MakeHost& host, net::Duration length) {
    const auto print = [](std::string_view what, Share share) {
        fmt::print("150 ms against 20 ms, {}: {} of {} ({:.1f}%)\n", what, share.part, share.whole, share.percent());
    };
    const net::LinkConditions fast = net::LinkConditions::from_flags(20, 0, 0);
    print("rounds won", rounds_won(host, poor_link(), fast, 48, length));
    print("knock-outs dealt in side view", knock_outs_dealt(host, poor_link(), fast, View::side, length));
    print("knock-outs dealt top-down", knock_outs_dealt(host, poor_link(), fast, View::top_down, length));
}

}  // namespace
}  // namespace scrump::test

int main(int argc, char** argv) {
    using namespace scrump;
    bool is_simulated = false;
    int seconds = 30;
    std::string only;
    CLI::App app;
    app.add_flag("--simulated", is_simulated);
    app.add_option("--seconds", seconds, "On each map")->check(CLI::PositiveNumber);
    app.add_option("only", only)->check(CLI::IsMember({"corrections", "duels"}));
    CLI11_PARSE(app, argc, argv);

    const test::MakeHost real = [](server::ServerConfig config) {
        return std::make_unique<test::LoopbackHost>(std::move(config));
    };
    const test::MakeHost host = is_simulated ? test::simulated(1) : real;
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    if (only != "duels") test::corrections(host, std::chrono::seconds{seconds});
    if (only != "corrections") test::duels(host, std::chrono::seconds{seconds});
}
