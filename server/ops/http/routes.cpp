#include "server/ops/http/routes.hpp"

#include "server/ops/status/json_reports.hpp"
#include "server/ops/status/metrics.hpp"

namespace scrump::server {
namespace {

constexpr std::array<std::string_view, 4> paths{"/healthz", "/readyz", "/metrics", "/status"};
constexpr auto json_type = "application/json";

}  // namespace

HttpResponse Routes::get(std::string_view path, net::Time now) {
    if (ResultsRoutes::has(path)) return results_.get(path);
    const auto known = std::ranges::find(paths, path);
    if (known == paths.end()) return {404, "Try /, /status, /leaderboard, /results, /metrics, /healthz or /readyz.\n"};
    if (now >= stale_at_) {
        overview_ = observe_();
        // A stuck server is slow to give no answer, and the requests that queued meanwhile should not each wait again.
        stale_at_ = now + shelf_life + (overview_ ? net::Duration{} : observer_patience);
        pages_.clear();
    }
    if (!pages_.contains(*known)) pages_[*known] = render(path);
    return pages_[*known];
}

HttpResponse Routes::render(std::string_view path) const {
    if (!overview_) return {503, "unable to tick\n"};
    if (path == "/status") return {200, status_json(*overview_), json_type};
    if (path == "/metrics") return {200, metrics_text(*overview_), "text/plain; version=0.0.4; charset=utf-8"};
    if (path == "/readyz") return overview_->draining ? HttpResponse{503, "draining\n"} : HttpResponse{200, "ready\n"};
    return {200, healthy_body(overview_->info.port)};
}

std::string healthy_body(std::uint16_t game_port) { return "ok: UDP port " + std::to_string(game_port) + '\n'; }

}  // namespace scrump::server
