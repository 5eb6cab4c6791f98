#include "client/bots/report/json_report.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace scrump::bots {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 1;

double rounded(double value, double scale = 1e3) { return std::round(value * scale) / scale; }

Json describe(const Histogram& histogram) {
    return {{"p50", rounded(histogram.percentile(50))}, {"p90", rounded(histogram.percentile(90))},
            {"p99", rounded(histogram.percentile(99))}, {"p999", rounded(histogram.percentile(99.9))},
            {"max", rounded(histogram.max())},          {"count", histogram.count()}};
}

Json describe(const Reasons& reasons) {
    Json json = Json::object();
    for (const auto& [name, entry] : reasons.by_name())
        json[name] = {{"count", entry.count}, {"message", entry.message}};
    return json;
}

/// Never the password: reports get passed round.
Json describe(const Plan& plan) {
    return {{"address", target_of(plan)},
            {"relay_only", plan.relay_only},
            {"behaviour", name_of(plan.behaviour)},
            {"seconds", plan.seconds},
            {"ramp", plan.ramp_seconds},
            {"churn", plan.churn_per_second},
            {"latency", plan.latency_ms},
            {"jitter", plan.jitter_ms},
            {"loss", plan.loss_percent},
            {"bandwidth", plan.bandwidth_kbit > 0 ? Json(plan.bandwidth_kbit) : Json()},
            {"room", plan.room ? Json(*plan.room) : Json()},
            {"seed", plan.seed},
            {"ranked", plan.ranked}};
}

/// The fields that the whole run and each sample of it share.
Json describe(const Totals& totals) {
    return {{"seconds", rounded(totals.seconds)},
            {"inputs_per_bot_s", rounded(totals.per_bot_second(totals.inputs))},
            {"snapshots_per_bot_s", rounded(totals.per_bot_second(totals.snapshots))},
            {"up_bytes_per_bot_s", rounded(totals.per_bot_second(totals.up_bytes))},
            {"down_bytes_per_bot_s", rounded(totals.per_bot_second(totals.down_bytes))},
            {"characters_per_snapshot", rounded(totals.per_snapshot(totals.characters_seen))},
            {"snapshots_lost", totals.snapshots_lost},
            {"refused_sends", totals.refused_sends},
            {"longest_snapshot_gap_ms", rounded(totals.longest_gap_ms)},
            {"clock_jumps", totals.clock_jumps},
            {"corrections",
             {{"count", totals.corrections}, {"per_snapshot", rounded(totals.per_snapshot(totals.corrections), 1e8)}}},
            {"fruit_banked", totals.fruit_banked},
            {"generator_cpu_percent", rounded(totals.cpu_percent())}};
}

Json describe(const Sample& sample) {
    Json json{{"t", rounded(sample.end_seconds)}, {"measured", sample.measured}, {"playing", sample.playing}};
    json.update(describe(sample.totals));
    json["input_ack_ms"] = {
        {"p50", rounded(sample.ack_p50_ms)}, {"p99", rounded(sample.ack_p99_ms)}, {"max", rounded(sample.ack_max_ms)}};
    json["generator_late_ms"] = {{"p99", rounded(sample.late_p99_ms)}, {"max", rounded(sample.late_max_ms)}};
    return json;
}

Json describe(const Check& check) {
    return {{"flag", check.threshold.gauge->flag},
            {"limit", check.threshold.limit},
            {"value", rounded(check.value)},
            {"met", check.met}};
}

Json describe(const Trial& trial) {
    return {{"count", trial.count},
            {"passed", trial.verdict.passed()},
            {"failures", trial.verdict.failures},
            {"generator_bottleneck", trial.verdict.generator_bottleneck},
            {"input_ack_p99_ms", rounded(trial.ack_p99_ms)},
            {"slowest_snapshot_rate", rounded(trial.slowest_snapshot_rate)}};
}

Json describe_each(const auto& items) {
    Json json = Json::array();
    for (const auto& item : items) json.push_back(describe(item));
    return json;
}

Json describe(const Search& search) {
    constexpr std::array ceilings{"server", "bots", "count", "cut_short"};
    return {{"most_players", search.most_players},
            {"limited_by", ceilings.at(static_cast<std::size_t>(search.ceiling))},
            {"trials", describe_each(search.trials)}};
}

Json describe(const Results& results) {
    const Attendance& attendance = results.attendance;
    Json json{{"settings", describe(results.plan)},
              {"server_name", attendance.server_name},
              {"interrupted", results.interrupted},
              {"bots",
               {{"requested", results.plan.count},
                {"joined", attendance.joined},
                {"refused", attendance.refusals.total()},
                {"dropped", attendance.drops.total()}}},
              {"paths", {{"direct", results.paths.direct}, {"relayed", results.paths.relayed}}},
              {"refusals", describe(attendance.refusals)},
              {"drops", describe(attendance.drops)},
              {"churn", {{"left", attendance.churn_left}, {"joined", attendance.churn_joined}}},
              {"join_seconds", rounded(results.join_seconds)},
              {"join_ms", describe(attendance.join_ms)},
              {"measured_from_unix", rounded(results.measured_from_unix)}};
    json.update(describe(results.measured.totals));
    json["corrections"]["p99_px"] = rounded(results.measured.correction_px.percentile(99));
    for (std::size_t cause = 0; cause < client::correction_cause_names.size(); ++cause) {
        const std::string name{client::correction_cause_names[cause]};
        json["corrections"]["by_cause"][name] = results.measured.totals.corrections_by_cause[cause];
    }
    json["bot_snapshot_rate"] = {{"min", rounded(results.slowest_snapshot_rate)},
                                 {"max", rounded(results.fastest_snapshot_rate)}};
    json["input_ack_ms"] = describe(results.measured.input_ack_ms);
    json["generator_late_ms"] = describe(results.measured.generator_late_ms);
    return json;
}

}  // namespace

std::string to_json(const Report& report) {
    const Verdict& verdict = report.verdict;
    Json json{{"format", format_version},
              {"passed", report.verdict.passed()},
              {"failures", verdict.failures},
              {"warnings", verdict.warnings},
              {"stalled", verdict.stalled},
              {"generator_bottleneck", verdict.generator_bottleneck},
              {"thresholds", describe_each(verdict.checks)}};
    json.update(describe(report.results));
    if (report.search) json["search"] = describe(*report.search);
    json["timeline"] = describe_each(report.results.timeline.samples());
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace scrump::bots
