#include "client/bots/verdict.hpp"

#include <fmt/core.h>

#include "shared/game/input.hpp"

namespace scrump::bots {
namespace {

/// Inputs are sent with one to two ticks to spare, so any later than this may miss their tick.
constexpr double harmful_lateness_ms = 1000.0 / ticks_per_second;
constexpr double saturated_cpu_percent = 90;

void blame(const Reasons& reasons, std::string_view what_happened, Verdict& verdict) {
    for (const auto& [name, entry] : reasons.by_name()) {
        verdict.failures.push_back(fmt::format("{} {} {} ({}): {}", entry.count, entry.count == 1 ? "bot" : "bots",
                                               what_happened, name, entry.message));
    }
}

void hold_to(const Threshold& threshold, const Results& results, Verdict& verdict) {
    const Check& result = verdict.checks.emplace_back(check(threshold, results));
    if (result.met) return;
    const Gauge& gauge = *threshold.gauge;
    const std::string found = results.measured.totals.bot_seconds > 0
                                  ? fmt::format("{} was {:.2f} {}", gauge.what, result.value, gauge.unit)
                                  : "nothing was measured";
    verdict.failures.push_back(fmt::format("Missed {} {:g}: {}.", gauge.flag, threshold.limit, found));
}

/// The sample with the longest gap that the bots did not cause by being held up themselves, if that is a stall.
const Sample* worst_stall(std::span<const Sample> samples) {
    const Sample* worst = nullptr;
    double late_before_ms = 0;
    for (const Sample& sample : samples) {
        const double gap_ms = sample.totals.longest_gap_ms;
        const bool unexplained = gap_ms - std::max(sample.late_max_ms, late_before_ms) > stall_ms;
        if (sample.measured && unexplained && (worst == nullptr || gap_ms > worst->totals.longest_gap_ms))
            worst = &sample;
        late_before_ms = sample.late_max_ms;
    }
    return worst;
}

void look_for_stall(const Results& results, Verdict& verdict) {
    const Sample* stall = worst_stall(results.timeline.samples());
    if (stall == nullptr) return;
    verdict.stalled = true;
    verdict.warnings.push_back(fmt::format(
        "The server or the link stalled: a bot went {:.0f} ms without a snapshot, about {:.0f} s into the run.",
        stall->totals.longest_gap_ms, stall->end_seconds));
}

void look_at_generator(const Tally& measured, Verdict& verdict) {
    const double late_p99_ms = measured.generator_late_ms.percentile(99);
    const double late_max_ms = measured.generator_late_ms.max();
    const double cpu_percent = measured.totals.cpu_percent();
    if (late_p99_ms <= harmful_lateness_ms && late_max_ms <= stall_ms && cpu_percent <= saturated_cpu_percent) return;
    verdict.generator_bottleneck = true;
    verdict.warnings.push_back(fmt::format(
        "The bots were a bottleneck: they ran {:.0f} ms late at p99 and {:.0f} ms at worst, on {:.0f}% of a core, so "
        "the server may be better than these figures. Give them a core of their own, or split them between processes.",
        late_p99_ms, late_max_ms, cpu_percent));
}

}  // namespace

Verdict judge(const Results& results, std::span<const Threshold> thresholds) {
    Verdict verdict;
    if (!results.error.empty()) verdict.failures.push_back("The run could not go on: " + results.error + ".");
    if (results.interrupted) verdict.failures.emplace_back("The run was interrupted.");
    blame(results.attendance.refusals, "failed to join", verdict);
    blame(results.attendance.drops, "dropped out", verdict);
    for (const Threshold& threshold : thresholds) hold_to(threshold, results, verdict);
    look_for_stall(results, verdict);
    look_at_generator(results.measured, verdict);
    return verdict;
}

}  // namespace scrump::bots
