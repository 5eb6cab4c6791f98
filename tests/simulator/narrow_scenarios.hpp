#pragma once

#include "tests/simulator/scenarios.hpp"

/// What playing and downloading are like on a link with a rate and a queue. The tests run these on the simulated
/// host and hold them to the targets; the benchmark runs the same ones over real sockets.
namespace scrump::test {

/// A 40 ms round trip, that rate, and a 2 s queue.
net::LinkConditions narrow_link(double kbit_per_second);

/// A while on one link.
struct Stretch {
    net::LinkConditions down;
    net::LinkConditions up = down;
    net::Duration settling{};  ///< Not measured.
    net::Duration length{};
};

struct PlayFigures {
    bool playing = false;
    net::Duration worst_input_delay{};
    net::Duration last_slow_at{};  ///< From the stretch's start, until the input delay was under 300 ms for good.
    double snapshots_per_second = 0;
    double sent_kbit_per_second = 0;  ///< By the server, with IP and UDP headers.
    std::uint64_t skipped_snapshots = 0;
};

/// 64 kbit/s, whose way down dips to 4 for long enough to fill the queue, and comes back.
std::vector<Stretch> link_that_dips();

/// One more joins fifteen who run about on orchard, and plays through each stretch in turn.
std::vector<PlayFigures> join_a_full_round(const MakeHost& make_host, const std::vector<Stretch>& stretches);

struct DownloadFigures {
    bool arrived = false;  ///< Within `limit`.
    std::size_t map_bytes = 0;
    std::size_t sent_bytes = 0;  ///< All that the server sent, with IP and UDP headers.
    net::Duration time{};        ///< From asking for the map.

    double times_its_bytes() const { return static_cast<double>(sent_bytes) / static_cast<double>(map_bytes); }
    /// The ideal is the map's bytes alone, at the link's full rate.
    double times_the_ideal(double kbit_per_second) const;
};

/// Joins a server whose map is about 273 kB.
DownloadFigures download_a_large_map(const MakeHost& make_host, const net::LinkConditions& link,
                                     net::Duration limit = 120s, std::uint64_t seed = 1);

}  // namespace scrump::test
