#include "client/bots/report/html_report.hpp"

#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "client/bots/report/chart.hpp"
#include "client/bots/report/summary.hpp"

namespace scrump::bots {
namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --faint: #8883; --good: #2e7d32; --bad: #c62828; --wary: #b26a00; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 1120px; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.5em; } h2 { font-size: 1.15em; margin-top: 1.6em; }
h1, p, td { overflow-wrap: anywhere; }
.badge { color: white; border-radius: 4px; padding: .1em .5em; margin-right: .3em; background: var(--tone); }
.note { border-left: 4px solid var(--tone); background: #8881; padding: .5em .8em; }
.good { --tone: var(--good); } .bad { --tone: var(--bad); } .wary { --tone: var(--wary); }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: .25em 1em .25em 0; border-bottom: 1px solid var(--faint); }
th { font-weight: 600; } tr > :first-child { width: 13em; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); gap: 1.2em 2em; }
figure { margin: 0; } small { opacity: .7; }
.key { font-size: .85em; margin-left: .9em; white-space: nowrap; }
.key::before { content: ""; display: inline-block; width: 1em; height: 3px; margin: 0 .3em .25em 0; background: var(--ink); }
.line0 { --ink: #2f7ed8; } .line1 { --ink: #e08a00; } .line2 { --ink: #c2409a; }
polyline { fill: none; stroke: var(--ink); stroke-width: 1.6; stroke-linejoin: round; } circle { fill: var(--ink); }
.grid { stroke: var(--faint); } .shade { fill: #8882; }
text { font-size: 11px; fill: currentColor; opacity: .75; }
.x { text-anchor: middle; } .y { text-anchor: end; dominant-baseline: middle; }
</style>
)";

std::string escaped(std::string_view text) {
    std::string html;
    for (const char character : text) {
        const bool special = std::string_view{"<>&\"'"}.find(character) != std::string_view::npos;
        html += special ? fmt::format("&#{};", static_cast<int>(character)) : std::string{character};
    }
    return html;
}

std::string note(std::string_view tone, std::string_view text) {
    return fmt::format("<p class=\"note {}\">{}</p>\n", tone, escaped(text));
}

std::string table(const std::vector<Figure>& rows) {
    std::string html = "<table>\n";
    for (const auto& [label, text] : rows)
        html += fmt::format("<tr><th>{}</th><td>{}</td></tr>\n", escaped(label), escaped(text));
    return html + "</table>\n";
}

std::string search_section(const Search& search) {
    std::vector<Figure> rows;
    rows.reserve(search.trials.size());
    for (const Trial& trial : search.trials) rows.push_back({fmt::format("{} bots", trial.count), outcome(trial)});
    return "<h2>Search</h2>\n" + note(search.ceiling == Ceiling::server ? "good" : "wary", conclusion(search)) +
           table(rows);
}

struct Series {
    std::string name;
    std::function<double(const Sample&)> read;
};

Series rate(std::string name, std::uint64_t Totals::* count) {
    return {std::move(name),
            [count](const Sample& sample) { return sample.totals.per_bot_second(sample.totals.*count); }};
}

std::string over_time(const Results& results, std::string title, std::string unit, const std::vector<Series>& all,
                      const std::function<bool(const Sample&)>& is_blank = {}) {
    Chart chart{.title = std::move(title), .unit = std::move(unit), .shaded_until = results.join_seconds};
    for (const Series& series : all) chart.lines.push_back({series.name});
    for (const Sample& sample : results.timeline.samples()) {
        // The last sample of the arrival can be a sliver, whose rates are only noise.
        if (!sample.measured && sample.totals.seconds < 0.5) continue;
        if (is_blank && is_blank(sample)) continue;
        chart.xs.push_back(sample.end_seconds);
        for (std::size_t index = 0; index < all.size(); ++index)
            chart.lines[index].values.push_back(all[index].read(sample));
    }
    chart.x_marks = round_marks(results.timeline.samples().back().end_seconds, " s");
    return to_figure(chart);
}

std::string timeline_section(const Results& run) {
    const auto gap = [](const Sample& sample) { return sample.totals.longest_gap_ms; };
    const auto cpu = [](const Sample& sample) { return sample.totals.cpu_percent(); };
    // A second of a stall has no latency, and zero would look like the best.
    const auto unanswered = [](const Sample& sample) { return sample.ack_max_ms == 0; };
    return "<h2>Over time</h2>\n<p>The bots were still arriving in the shaded part, which the figures leave out.</p>\n"
           "<div class=\"charts\">\n" +
           over_time(run, "Input to snapshot", "ms",
                     {{"p50", &Sample::ack_p50_ms}, {"p99", &Sample::ack_p99_ms}, {"max", &Sample::ack_max_ms}},
                     unanswered) +
           over_time(run, "Longest wait for a snapshot", "ms", {{"any bot", gap}}) +
           over_time(run, "Packets", "a second for each bot",
                     {rate("snapshots", &Totals::snapshots), rate("inputs", &Totals::inputs),
                      rate("snapshots lost", &Totals::snapshots_lost)}) +
           over_time(run, "Traffic", "B/s for each bot",
                     {rate("down", &Totals::down_bytes), rate("up", &Totals::up_bytes)}) +
           over_time(run, "In the game", "bots", {{"playing", &Sample::playing}}) +
           over_time(run, "Prediction", "a second for each bot",
                     {rate("corrections", &Totals::corrections), rate("clock jumps", &Totals::clock_jumps)}) +
           over_time(run, "The bots' own lateness", "ms",
                     {{"p99", &Sample::late_p99_ms}, {"max", &Sample::late_max_ms}}) +
           over_time(run, "The bots' own CPU", "% of a core", {{"used", cpu}}) + "</div>\n";
}

/// Each step along the axis is another nine, so that the tail gets most of the room.
std::string percentile_chart(std::string title, const Histogram& ms) {
    constexpr int nines = 4;
    constexpr int points_per_nine = 25;
    Chart chart{.title = std::move(title),
                .unit = "ms",
                .lines = {{"by percentile"}},
                .x_marks = {{0, "0%"}, {std::log10(2), "50%"}, {1, "90%"}, {2, "99%"}, {3, "99.9%"}, {4, "99.99%"}}};
    for (int point = 0; point <= nines * points_per_nine; ++point) {
        chart.xs.push_back(static_cast<double>(point) / points_per_nine);
        chart.lines[0].values.push_back(ms.percentile(100 - 100 * std::pow(10, -chart.xs.back())));
    }
    return to_figure(chart);
}

std::string percentile_row(std::string_view label, const Histogram& ms) {
    std::string html = fmt::format("<tr><th>{}</th>", label);
    for (const double percent : {50.0, 90.0, 99.0, 99.9, 100.0})
        html += fmt::format("<td>{:.1f}</td>", ms.percentile(percent));
    return html + fmt::format("<td>{}</td></tr>\n", ms.count());
}

std::string percentile_section(const Results& run) {
    return "<h2>Latency percentiles</h2>\n<div class=\"charts\">\n" +
           percentile_chart("Input to snapshot", run.measured.input_ack_ms) +
           percentile_chart("Time to join", run.attendance.join_ms) +
           "</div>\n<table>\n<tr><th>ms</th><th>p50</th><th>p90</th><th>p99</th><th>p99.9</th><th>max</th>"
           "<th>samples</th></tr>\n" +
           percentile_row("Input to snapshot", run.measured.input_ack_ms) +
           percentile_row("Time to join", run.attendance.join_ms) +
           percentile_row("Bots' own lateness", run.measured.generator_late_ms) + "</table>\n";
}

}  // namespace

std::string to_html(const Report& report) {
    const std::string title = escaped(headline(report.results));
    std::string html{head};
    html += fmt::format("<title>scrump-bots: {0}</title>\n<h1><span class=\"badge {1}\">{2}</span> {0}</h1>\n", title,
                        report.verdict.passed() ? "good" : "bad", report.verdict.passed() ? "Passed" : "Failed");
    for (const std::string& failure : report.verdict.failures) html += note("bad", failure);
    for (const std::string& warning : report.verdict.warnings) html += note("wary", warning);
    if (report.search) html += search_section(*report.search);
    html += "<h2>Figures</h2>\n" + table(figures(report));
    if (report.results.attendance.joined > 0 && !report.results.timeline.samples().empty())
        html += timeline_section(report.results) + percentile_section(report.results);
    return html + "</html>\n";
}

}  // namespace scrump::bots
