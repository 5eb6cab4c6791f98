#include "server/directory/ops/status.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "server/ops/logging/log_line.hpp"
#include "server/ops/status/metric_families.hpp"

namespace scrump::directory {
namespace {

constexpr std::size_t key_digits_shown = 12;

server::metrics::MetricFamily refusals_of(const Counters& counters) {
    const auto counts = std::span{counters.refusals}.subspan(1);  // Without Problem::none.
    std::vector<std::string_view> names;
    for (std::size_t index = 1; index <= counts.size(); ++index) names.push_back(name_of(static_cast<Problem>(index)));
    return server::metrics::counter_by_reason("scrump_directory_refusals_total", "Requests refused, by reason.", names,
                                              counts);
}

}  // namespace

std::string status_text(const Overview& overview) {
    const Report& report = overview.report;
    const auto minutes = overview.uptime_seconds / 60;
    const std::uint64_t over_limit = report.counters.drops[static_cast<std::size_t>(Drop::relay_limit)];
    return fmt::format("Directory  version {}, UDP port {}, up {} h {} min\n", overview.version, overview.port,
                       minutes / 60, minutes % 60) +
           fmt::format("Servers    {} of {}, with {} listed\n", report.servers, overview.limits.servers,
                       report.listed_servers) +
           fmt::format("Guests     {} of {}, with {} relayed\n", report.guests, overview.limits.guests,
                       report.relayed_guests) +
           fmt::format("Relay      {}{:.1f} MB since the start, and {} datagrams dropped at a limit\n",
                       overview.limits.relay_bytes_per_second == 0 ? "off; " : "",
                       static_cast<double>(report.counters.bytes_relayed) / 1e6, over_limit) +
           fmt::format("Key        {}\n", net::to_hex(overview.key.bytes));
}

std::string status_json(const Overview& overview) {
    const Report& report = overview.report;
    const nlohmann::ordered_json json{{"version", overview.version},
                                      {"key", net::to_hex(overview.key.bytes)},
                                      {"port", overview.port},
                                      {"uptime_seconds", overview.uptime_seconds},
                                      {"servers", report.servers},
                                      {"listed_servers", report.listed_servers},
                                      {"max_servers", overview.limits.servers},
                                      {"guests", report.guests},
                                      {"relayed_guests", report.relayed_guests},
                                      {"max_guests", overview.limits.guests},
                                      {"relayed_bytes", report.counters.bytes_relayed}};
    return json.dump() + '\n';
}

std::string metrics_text(const Overview& overview) {
    using namespace server::metrics;
    const Report& report = overview.report;
    const Counters& totals = report.counters;
    std::vector<MetricFamily> families{
        build_info("scrump_directory_build_info", overview.version),
        gauge("scrump_directory_servers", "Registered servers.", report.servers),
        gauge("scrump_directory_listed_servers", "Those that are in the list.", report.listed_servers),
        gauge("scrump_directory_server_capacity", "The limit on servers.", overview.limits.servers),
        gauge("scrump_directory_guests", "Players who came by an invite.", report.guests),
        gauge("scrump_directory_relayed_guests", "Those who are using the relay.", report.relayed_guests),
        gauge("scrump_directory_guest_capacity", "The limit on guests.", overview.limits.guests),
        gauge("scrump_directory_sessions", "Servers, guests and readers of the list.", report.sessions),
        counter("scrump_directory_handshakes_total", "Handshakes finished.", totals.handshakes),
        counter("scrump_directory_tickets_total", "Guests who were given a host.", totals.tickets),
        counter("scrump_directory_pages_total", "Pages of the list sent over UDP.", totals.pages),
        counter("scrump_directory_relayed_bytes_total", "UDP payload relayed.", totals.bytes_relayed),
        counter("scrump_directory_relayed_datagrams_total", "Datagrams relayed.", totals.datagrams_relayed),
        counter("scrump_directory_received_bytes_total", "UDP payload received.", totals.bytes_received),
        counter("scrump_directory_sent_bytes_total", "UDP payload sent.", totals.bytes_sent),
        counter("scrump_directory_received_datagrams_total", "Datagrams received.", totals.datagrams_received),
        counter("scrump_directory_sent_datagrams_total", "Datagrams sent.", totals.datagrams_sent),
        counter_by_reason("scrump_directory_dropped_datagrams_total", "Datagrams dropped, by reason.", drop_names,
                          totals.drops),
        refusals_of(totals),
        counter("scrump_directory_lost_log_lines_total", "Log lines that a stalled reader missed.",
                overview.log_lines_lost),
    };
    return text_of(std::move(families), overview.started_at);
}

std::string records_text(std::span<const ServerRecord> servers) {
    constexpr auto row = "{:<12}  {:<21}  {:>7}  {:>6}  {}{}\n";
    if (servers.empty()) return "No server is registered.\n";
    std::string text = fmt::format(row, "KEY", "ADDRESS", "PLAYERS", "GUESTS", "NAME", "");
    for (const ServerRecord& record : servers) {
        const Description& about = record.listing.description;
        text += fmt::format(
            row, net::to_hex(record.listing.key.bytes).substr(0, key_digits_shown), to_string(record.address),
            record.listed ? fmt::format("{}/{}", about.people, about.capacity) : "-", record.guests,
            record.listed ? server::quote(about.name) : "not listed", record.listing.verified ? " verified" : "");
    }
    return text;
}

std::string records_json(std::span<const ServerRecord> servers) {
    // One at a time, since a tree of them all would take more memory than the directory does.
    std::string text = R"({"servers":[)";
    for (const ServerRecord& record : servers) {
        const Description& about = record.listing.description;
        const nlohmann::ordered_json json{{"key", net::to_hex(record.listing.key.bytes)},
                                          {"address", to_string(record.address)},
                                          {"listed", record.listed},
                                          {"verified", record.listing.verified},
                                          {"relay_only", !record.listing.address},
                                          {"guests", record.guests},
                                          {"name", about.name},
                                          {"players", about.people},
                                          {"bots", about.bots},
                                          {"capacity", about.capacity},
                                          {"version", about.release}};
        if (&record != servers.data()) text += ',';
        text += json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
    }
    text += "]}\n";
    return text;
}

}  // namespace scrump::directory
