#include "server/ops/http/results_routes.hpp"

#include "server/ops/http/html.hpp"
#include "server/ops/http/leaderboard_page.hpp"
#include "server/ops/status/json_reports.hpp"

namespace scrump::server {

bool ResultsRoutes::has(std::string_view path) { return path == "/" || path == "/leaderboard" || path == "/results"; }

HttpResponse ResultsRoutes::get(std::string_view path) {
    if (!has(path)) return {404, "Try /, /leaderboard or /results.\n"};
    auto results = sources_.results();
    std::string server_name = sources_.server_name();
    if (results != results_ || server_name != server_name_) pages_.clear();
    results_ = std::move(results);
    server_name_ = std::move(server_name);

    const auto [page, is_new] = pages_.try_emplace(std::string(path));
    if (is_new) page->second = render(path);
    return page->second;
}

HttpResponse ResultsRoutes::render(std::string_view path) const {
    if (path == "/") return {200, leaderboard_page(server_name_, *results_), html_type};
    return {200, path == "/results" ? rounds_json(results_->rounds) : leaderboard_json(results_->leaderboard),
            "application/json"};
}

}  // namespace scrump::server
