#include "server/ops/status/metrics.hpp"

#include <limits>

#include "server/ops/status/metric_families.hpp"

namespace scrump::server {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

MetricFamily histogram(const char* name, const char* help, const Histogram& counts, std::span<const double> bounds) {
    ClientMetric metric;
    metric.histogram.sample_sum = counts.sum;
    for (std::size_t index = 0; index < counts.buckets.size(); ++index) {
        metric.histogram.sample_count += counts.buckets[index];
        const double bound = index < bounds.size() ? bounds[index] : std::numeric_limits<double>::infinity();
        metric.histogram.bucket.push_back({metric.histogram.sample_count, bound});
    }
    return {name, help, MetricType::Histogram, {metric}};
}

}  // namespace

std::string metrics_text(const Overview& overview) {
    using namespace metrics;
    const Counters& totals = overview.game.counters;
    const DatabaseWriter::Condition& storage = overview.storage;
    const Headcount heads = overview.heads();
    const auto& rooms = overview.game.rooms;
    std::vector<MetricFamily> families{
        build_info("scrump_build_info", overview.info.version),
        gauge("scrump_players", "People playing.", heads.players),
        gauge("scrump_spectators", "People watching.", heads.spectators),
        gauge("scrump_fill_bots", "Bots that fill empty places.", heads.fill_bots),
        gauge("scrump_held_places", "Places that wait for players who were cut off.", heads.held),
        gauge("scrump_player_capacity", "Places for players in all rooms.", overview.capacity()),
        gauge("scrump_rooms", "Rooms, empty or not.", rooms.size()),
        gauge("scrump_active_rooms", "Rooms with someone in them.",
              std::ranges::count_if(rooms, [](const RoomStatus& room) { return room.phase.has_value(); })),
        gauge("scrump_registered", "1 while a directory has this server.",
              overview.game.registration.state == Registration::State::registered),
        gauge("scrump_draining", "1 while joins are refused before a stop.", overview.draining),
        counter("scrump_ticks_total", "Ticks run or skipped, over all worker threads.", totals.ticks),
        counter("scrump_late_ticks_total", "Ticks that finished after the next was due.", totals.late_ticks),
        histogram("scrump_tick_duration_seconds", "Time that a worker thread took over a tick.", totals.tick_seconds,
                  tick_bounds_seconds),
        histogram("scrump_round_trip_seconds", "Round trips to clients.", totals.round_trip_seconds,
                  round_trip_bounds_seconds),
        counter("scrump_inputs_total", "Inputs from players.", totals.inputs),
        counter("scrump_late_inputs_total", "Inputs that missed their tick.", totals.late_inputs),
        counter("scrump_received_bytes_total", "UDP payload received.", totals.bytes_received),
        counter("scrump_sent_bytes_total", "UDP payload sent.", totals.bytes_sent),
        counter("scrump_received_datagrams_total", "Datagrams received.", totals.datagrams_received),
        counter("scrump_sent_datagrams_total", "Datagrams sent.", totals.datagrams_sent),
        counter("scrump_refused_sends_total", "Datagrams that the kernel would not send.", totals.refused_sends),
        counter("scrump_skipped_snapshots_total", "Snapshots left out because a client's link was congested.",
                totals.skipped_snapshots),
        counter("scrump_version_refusals_total", "Clients turned away for speaking another protocol.",
                totals.version_refusals),
        counter_by_reason("scrump_dropped_datagrams_total", "Datagrams dropped, by reason.", drop_names, totals.drops),
        gauge("scrump_storage_ok", "0 while the database cannot be written.", !storage.fault),
        gauge("scrump_unsaved_changes", "Results and bans that wait to be written.", storage.unsaved),
        counter("scrump_saved_results_total", "Round results written to the database.", storage.results_saved),
        counter("scrump_lost_results_total", "Round results given up during a long fault.", storage.results_lost),
        counter("scrump_lost_log_lines_total", "Log lines that a stalled reader missed.", overview.log_lines_lost),
    };
    return metrics::text_of(std::move(families), overview.info.started_at);
}

}  // namespace scrump::server
