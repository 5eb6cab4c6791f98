#include "client/bots/report/summary.hpp"

#include <fmt/format.h>

namespace scrump::bots {
namespace {

std::string spread(const Histogram& ms) {
    return fmt::format("p50 {:.1f} ms, p99 {:.1f} ms, max {:.1f} ms", ms.percentile(50), ms.percentile(99), ms.max());
}

void add_attendance(const Results& results, std::vector<Figure>& rows) {
    const Attendance& seen = results.attendance;
    const Plan& plan = results.plan;
    if (!seen.server_name.empty()) rows.push_back({"Server", seen.server_name});
    if (plan.latency_ms > 0 || plan.jitter_ms > 0 || plan.loss_percent > 0) {
        rows.push_back({"Added to the link", fmt::format("{:g} ms round trip, {:g} ms jitter, {:g}% loss",
                                                         plan.latency_ms, plan.jitter_ms, plan.loss_percent)});
    }
    if (plan.bandwidth_kbit > 0)
        rows.push_back({"Bandwidth", fmt::format("{} kbit/s each way for each bot", plan.bandwidth_kbit)});
    rows.push_back({"Bots", fmt::format("{} of {} joined in {:.2f} s, {} refused, {} dropped", seen.joined, plan.count,
                                        results.join_seconds, seen.refusals.total(), seen.drops.total())});
    if (seen.churn_left > 0)
        rows.push_back({"Churn", fmt::format("{} left, {} joined", seen.churn_left, seen.churn_joined)});
    if (seen.join_ms.count() > 0) rows.push_back({"Time to join", spread(seen.join_ms)});
}

void add_measurements(const Results& results, std::vector<Figure>& rows) {
    const Tally& tally = results.measured;
    const Totals& totals = tally.totals;
    const auto rate = [&](std::uint64_t count) { return totals.per_bot_second(count); };
    rows.push_back({"Measured for", fmt::format("{:.1f} s", totals.seconds)});
    rows.push_back({"Inputs", fmt::format("{:.1f} a second for each bot", rate(totals.inputs))});
    rows.push_back({"Snapshots", fmt::format("{:.1f} a second for each bot (slowest {:.1f}, fastest {:.1f}), {} lost",
                                             rate(totals.snapshots), results.slowest_snapshot_rate,
                                             results.fastest_snapshot_rate, totals.snapshots_lost)});
    rows.push_back({"Longest gap", fmt::format("{:.0f} ms without a snapshot", totals.longest_gap_ms)});
    rows.push_back({"Input to snapshot", spread(tally.input_ack_ms)});
    rows.push_back({"Traffic", fmt::format("{:.0f} B/s down and {:.0f} B/s up for each bot", rate(totals.down_bytes),
                                           rate(totals.up_bytes))});
    if (totals.refused_sends > 0)
        rows.push_back({"Sends that the kernel refused", std::to_string(totals.refused_sends)});
    rows.push_back({"In view", fmt::format("{:.1f} characters", totals.per_snapshot(totals.characters_seen))});
    rows.push_back({"Corrections",
                    fmt::format("{} ({:.2f}% of snapshots), p99 {:.1f} px", totals.corrections,
                                100 * totals.per_snapshot(totals.corrections), tally.correction_px.percentile(99))});
    if (totals.corrections > 0) {
        const auto [rival, contested, late_input, other] = totals.corrections_by_cause;
        rows.push_back(
            {"Their causes", fmt::format("{} a rival's blow, {} a contested pickup, {} a late input, {} other", rival,
                                         contested, late_input, other)});
    }
    rows.push_back({"Clock jumps", std::to_string(totals.clock_jumps)});
    rows.push_back({"Fruit banked", std::to_string(totals.fruit_banked)});
    rows.push_back({"Bots' own lateness",
                    fmt::format("{}, on {:.0f}% of a core", spread(tally.generator_late_ms), totals.cpu_percent())});
}

}  // namespace

std::string headline(const Results& results) {
    const Plan& plan = results.plan;
    return fmt::format("{} {} {} against {}", plan.count, name_of(plan.behaviour), plan.count == 1 ? "bot" : "bots",
                       target_of(plan));
}

std::vector<Figure> figures(const Report& report) {
    std::vector<Figure> rows;
    add_attendance(report.results, rows);
    if (std::holds_alternative<directory::Invite>(report.results.plan.destination)) {
        const Paths& paths = report.results.paths;
        rows.push_back({"Paths", fmt::format("{} direct, {} relayed", paths.direct, paths.relayed)});
    }
    if (report.results.measured.totals.bot_seconds > 0) add_measurements(report.results, rows);
    for (const auto& [threshold, value, met] : report.verdict.checks) {
        rows.push_back(
            {std::string{threshold.gauge->flag}, fmt::format("{}: {:.2f} {} against {:g}", met ? "met" : "MISSED",
                                                             value, threshold.gauge->unit, threshold.limit)});
    }
    return rows;
}

std::string conclusion(const Search& search) {
    constexpr std::array<std::string_view, 4> endings{
        "and failed with more.", "and may hold more: above that, the bots were the bottleneck.",
        "which is all that --count allows: it may hold more.", "before the search was cut short."};
    if (search.most_players == 0) return "No run passed.";
    return fmt::format("The server held {} {} within the thresholds, {}", search.most_players,
                       search.most_players == 1 ? "player" : "players",
                       endings.at(static_cast<std::size_t>(search.ceiling)));
}

std::string outcome(const Trial& trial) {
    if (!trial.verdict.passed()) {
        return trial.verdict.failures.front() + (trial.verdict.generator_bottleneck ? " The bots were behind." : "");
    }
    return fmt::format("Passed: input to snapshot p99 {:.1f} ms, and at least {:.1f} snapshots a second.",
                       trial.ack_p99_ms, trial.slowest_snapshot_rate);
}

std::string to_text(const Report& report) {
    std::string text = headline(report.results) + "\n";
    for (const auto& [label, value] : figures(report)) text += fmt::format("  {:<21}{}\n", label, value);
    if (report.search) {
        text += "Search\n";
        for (const Trial& trial : report.search->trials)
            text += fmt::format("  {:>5} bots  {}\n", trial.count, outcome(trial));
        text += conclusion(*report.search) + "\n";
    }
    for (const std::string& warning : report.verdict.warnings) text += "Warning: " + warning + "\n";
    return text + (report.verdict.passed() ? "PASSED\n" : "FAILED\n");
}

std::string progress_line(const Results& so_far, const Sample& latest) {
    const Totals& totals = latest.totals;
    std::string line = fmt::format("{:6.1f} s  {:<9}  {}/{} in", latest.end_seconds,
                                   latest.measured ? "measuring" : "joining", latest.playing, so_far.plan.count);
    if (const int refused = so_far.attendance.refusals.total()) line += fmt::format(", {} refused", refused);
    if (const int dropped = so_far.attendance.drops.total()) line += fmt::format(", {} dropped", dropped);
    if (!latest.measured && totals.snapshots == 0) return line;
    line += fmt::format("  {:4.1f} snapshots/s  ack p99 {:3.0f} ms  bots late p99 {:.1f} ms",
                        totals.per_bot_second(totals.snapshots), latest.ack_p99_ms, latest.late_p99_ms);
    if (totals.longest_gap_ms > stall_ms) line += fmt::format("  NO SNAPSHOT FOR {:.0f} ms", totals.longest_gap_ms);
    return line;
}

}  // namespace scrump::bots
