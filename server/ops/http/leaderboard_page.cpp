#include "server/ops/http/leaderboard_page.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

constexpr int rounds_on_the_page = 10;
constexpr int standings_on_the_page = 5;
/// Enough to tell two players of one name apart, and to give to `admin forget`.
constexpr std::size_t key_digits_on_the_page = 8;

constexpr auto page_style = R"css(
:root { color-scheme: light dark; --paper: #fbf7ee; --ink: #2b2a26; --faint: #6b675c; --rule: #e2dac6; --accent: #a8321f }
@media (prefers-color-scheme: dark) {
  :root { --paper: #1d211b; --ink: #ece8dc; --faint: #a5a392; --rule: #373d32; --accent: #f2b350 }
}
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.45 system-ui, sans-serif;
       background: var(--paper); color: var(--ink) }
h1 { margin: 0; color: var(--accent); overflow-wrap: anywhere }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline }
td { overflow: hidden }
th, small, footer { color: var(--faint); font-size: .85rem }
.number { text-align: right }
.standing, time { white-space: nowrap }
strong, a { color: var(--accent) }
footer { margin-top: 2rem }
)css";

std::string html_text(std::string_view text) {
    std::string html;
    for (const char c : clean_line(text, text.size())) {
        if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
            html += c;
        } else {
            html += fmt::format("&#{};", int{c});
        }
    }
    return html;
}

/// `bdi` keeps a right-to-left name from reordering what is beside it.
std::string html_name(std::string_view name) { return "<bdi>" + html_text(name) + "</bdi>"; }

std::string html_table(std::string_view headings, const std::string& rows, std::string_view if_empty) {
    if (rows.empty()) return fmt::format("<p>{}</p>\n", if_empty);
    return fmt::format("<div class=scroll><table>\n<thead><tr>{}</thead>\n<tbody>\n{}</tbody></table></div>\n",
                       headings, rows);
}

std::string leaders_table(const std::vector<LeaderboardRow>& leaders) {
    std::string rows;
    int rank = 0;
    for (const LeaderboardRow& row : leaders) {
        rows += fmt::format("<tr><td class=number>{}<td>{} <small>{}</small>", ++rank, html_name(row.name),
                            html_text(row.key.substr(0, key_digits_on_the_page)));
        for (const std::int64_t figure : {row.score, row.wins, row.rounds, row.best_score}) {
            rows += fmt::format("<td class=number>{}", figure);
        }
        rows += '\n';
    }
    return html_table(
        "<th class=number>Rank<th>Player<th class=number>Fruit<th class=number>Wins"
        "<th class=number>Rounds<th class=number>Best round",
        rows, "Nobody is on the leaderboard yet.");
}

std::string standings_cell(const SavedRound& round) {
    std::string cell;
    for (const SavedStanding& standing : round.standings | std::views::take(standings_on_the_page)) {
        const std::string entry = fmt::format("{} ({})", html_name(standing.name), standing.score);
        if (!cell.empty()) cell += ", ";
        cell += "<span class=standing>" + (standing.won.value_or(false) ? "<strong>" + entry + "</strong>" : entry) +
                "</span>";
    }
    const auto others = std::ssize(round.standings) - standings_on_the_page;
    if (others > 0) cell += fmt::format(" <small>and {} more</small>", others);
    return cell;
}

std::string rounds_table(const std::vector<SavedRound>& rounds) {
    constexpr std::int64_t year_10000 = 253'402'300'800;
    std::string rows;
    for (const SavedRound& round : rounds | std::views::take(rounds_on_the_page)) {
        const std::time_t ended = std::clamp<std::int64_t>(round.ended_at, 0, year_10000 - 1);
        std::string notes = html_text(round.mode);
        if (const auto& teams = round.team_scores)
            notes += fmt::format(", red {}, blue {}", teams->front(), teams->back());
        if (round.cut_short) notes += ", cut short";
        rows += fmt::format("<tr><td><time>{:%F %H:%M}</time><td>{} <small>{}</small><td>{}\n", fmt::gmtime(ended),
                            html_name(round.map), notes, standings_cell(round));
    }
    return html_table("<th>Ended (UTC)<th>Map<th>Fruit, with winners in bold", rows, "No round has been played yet.");
}

}  // namespace

std::string leaderboard_page(std::string_view server_name, const Results& results) {
    // The links are relative, so that a proxy can serve the page under any path.
    return fmt::format(R"html(<!doctype html>
<html lang=en>
<meta charset=utf-8>
<meta name=viewport content="width=device-width, initial-scale=1">
<title>{0}: leaderboard</title>
<style>{1}</style>
<h1>{0}</h1>
<h2>Leaderboard</h2>
{2}<h2>Latest rounds</h2>
{3}<footer>A Scrump server. As JSON: <a href="leaderboard">the leaderboard</a>, <a href="results">the rounds</a>.</footer>
</html>
)html",
                       html_text(server_name), page_style, leaders_table(results.leaderboard),
                       rounds_table(results.rounds));
}

}  // namespace scrump::server
