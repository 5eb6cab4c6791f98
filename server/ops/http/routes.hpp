#pragma once

#include <map>

#include "server/ops/http/results_routes.hpp"
#include "server/ops/status/overview.hpp"

namespace scrump::server {

/// What the HTTP port serves. All of it is read-only. An overview takes time from the rooms, so one is kept for
/// a while, and a flood of requests costs the game no more than a few do.
class Routes {
public:
    static constexpr std::chrono::milliseconds shelf_life{250};

    Routes(Observer observe, ResultsRoutes results) : observe_(std::move(observe)), results_(std::move(results)) {}

    HttpResponse get(std::string_view path, net::Time now);

private:
    HttpResponse render(std::string_view path) const;

    Observer observe_;
    ResultsRoutes results_;
    std::optional<Overview> overview_;
    net::Time stale_at_ = net::Time::min();
    std::map<std::string_view, HttpResponse> pages_;
};

/// The body of a healthy /healthz. It names the game's port, so that a check can tell whose answer it is.
std::string healthy_body(std::uint16_t game_port);

}  // namespace scrump::server
