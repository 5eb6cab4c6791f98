#include "server/ops/http/html.hpp"

#include <fmt/format.h>

#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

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
.standing, time, code { white-space: nowrap }
strong, a { color: var(--accent) }
footer { margin-top: 2rem }
)css";

}  // namespace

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

std::string html_page(std::string_view title, std::string_view body) {
    return fmt::format(R"html(<!doctype html>
<html lang=en>
<meta charset=utf-8>
<meta name=viewport content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
{}</html>
)html",
                       html_text(title), page_style, body);
}

}  // namespace scrump::server
