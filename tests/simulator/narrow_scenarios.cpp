#include "tests/simulator/narrow_scenarios.hpp"

#include <algorithm>

#include "shared/map/arena_codec.hpp"
#include "shared/map/tiled/load_map.hpp"

namespace scrump::test {
namespace {

double in_seconds(net::Duration duration) { return std::chrono::duration<double>{duration}.count(); }
double in_kbit(std::size_t bytes) { return static_cast<double>(bytes) * 8 / 1000; }

void count_bytes_sent_to(const Player& player, Testbed& bed, std::size_t& total) {
    bed.tap = [&player, &total](const net::Endpoint& to, net::ByteView datagram) {
        if (to == player.address) total += datagram.size() + net::ip_and_udp_header_bytes;
    };
}

/// Only noise does not compress. The tiles of the largest map hold too little of it, so patches of mud add more.
Arena large_map() {
    constexpr std::size_t clear_rows = 20;
    constexpr int patches = 1175;
    Arena arena = empty_yard();
    arena.width = arena.height = max_map_tiles;
    arena.tiles.assign(std::size_t{max_map_tiles} * max_map_tiles, Tile::empty);
    Random random{1};
    for (Tile& tile : std::span{arena.tiles}.subspan(clear_rows * max_map_tiles))
        tile = static_cast<Tile>(random.below(3));

    const auto anywhere = [&] { return Fixed::from_double(random.below(16'000'000) / 1000.0); };
    for (int count = 0; count < patches; ++count) {
        const Vec2 corner{anywhere(), anywhere()};
        arena.surfaces.push_back({{corner, corner + Vec2{16_fx, 16_fx}}, Material::mud});
    }
    return arena;
}

PlayFigures play_through(const Stretch& stretch, Host& host, Testbed& bed, Player& player) {
    player.downlink.set_conditions(stretch.down);
    player.uplink.set_conditions(stretch.up);
    PlayFigures figures;
    const client::ClientStats& stats = player.client().stats();
    player.after_update = [&, began = host.now()] {
        figures.playing = player.is(client::ClientState::playing);
        figures.worst_input_delay = std::max(figures.worst_input_delay, stats.input_delay);
        if (!figures.playing || stats.input_delay >= 300ms) figures.last_slow_at = player.now - began;
    };
    bed.run_for(stretch.settling);

    figures.worst_input_delay = {};
    const std::uint64_t snapshots_before = stats.snapshots;
    const std::uint64_t skipped_before = host.report().counters.skipped_snapshots;
    std::size_t sent_bytes = 0;
    count_bytes_sent_to(player, bed, sent_bytes);
    bed.run_for(stretch.length);
    bed.tap = nullptr;
    player.after_update = nullptr;

    figures.snapshots_per_second = static_cast<double>(stats.snapshots - snapshots_before) / in_seconds(stretch.length);
    figures.sent_kbit_per_second = in_kbit(sent_bytes) / in_seconds(stretch.length);
    figures.skipped_snapshots = host.report().counters.skipped_snapshots - skipped_before;
    return figures;
}

}  // namespace

net::LinkConditions narrow_link(double kbit_per_second) {
    return net::LinkConditions::from_flags(40, 0, 0, kbit_per_second);
}

std::vector<Stretch> link_that_dips() {
    return {{.down = narrow_link(64), .length = 5s},
            {.down = narrow_link(4), .up = narrow_link(64), .length = 3s},
            {.down = narrow_link(64), .settling = 10s, .length = 30s}};
}

std::vector<PlayFigures> join_a_full_round(const MakeHost& make_host, const std::vector<Stretch>& stretches) {
    const auto host = make_host(config_for(load_map("orchard").arena));
    Testbed bed(*host, 1);
    for (int index = 0; index < 15; ++index) bed.add_player({.delay = 10ms}).buttons = moving_buttons(index);
    if (!bed.run_until_all_play()) throw std::runtime_error("not everyone could join");
    bed.run_for(2s);

    Player& newcomer = bed.add_player();
    newcomer.buttons = moving_buttons(15);
    std::vector<PlayFigures> figures;
    figures.reserve(stretches.size());
    for (const Stretch& stretch : stretches) figures.push_back(play_through(stretch, *host, bed, newcomer));
    return figures;
}

double DownloadFigures::times_the_ideal(double kbit_per_second) const {
    return in_seconds(time) / (in_kbit(map_bytes) / kbit_per_second);
}

DownloadFigures download_a_large_map(const MakeHost& make_host, const net::LinkConditions& link, net::Duration limit,
                                     std::uint64_t seed) {
    static const Arena map = large_map();
    static const std::size_t map_bytes = encode_arena(map).size();
    DownloadFigures figures{.map_bytes = map_bytes};
    const auto host = make_host(config_for(map));
    Testbed bed(*host, seed);
    Player& player = bed.add_player(link);
    count_bytes_sent_to(player, bed, figures.sent_bytes);
    if (!bed.run_until([&] { return player.client().download_progress().has_value(); })) return figures;

    const net::Time asked = host->now();
    figures.arrived = bed.run_until([&] { return player.client().level() != nullptr; }, limit);
    figures.time = player.now - asked;
    return figures;
}

}  // namespace scrump::test
