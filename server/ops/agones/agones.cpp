#include "server/ops/agones/agones.hpp"

#include <fmt/format.h>

namespace scrump::server {
namespace {

using namespace std::chrono_literals;

/// Agones expects a ping in every 5 s.
constexpr auto beat_period = 2s;
constexpr auto beat_period_until_ready = 250ms;
constexpr auto call_timeout = 5s;
constexpr auto time_for_shutdown = 800ms;
constexpr auto shutdown_retry_period = 100ms;

}  // namespace

Agones::Agones(platform::EventLoop& loop, std::uint16_t sidecar_port, Observer observe, Log& log)
    : loop_(loop),
      sidecar_{net::Ip::v4(127, 0, 0, 1), sidecar_port},
      observe_(std::move(observe)),
      log_(log),
      next_beat_(loop, [this] { beat(); }),
      next_shutdown_request_(loop, [this] { request_shutdown(); }) {
    next_beat_.set(platform::now());
}

void Agones::beat() {
    if (give_up_at_) return;
    // Silence is how Agones learns that a server is unable to tick.
    if (const auto overview = observe_()) {
        call("POST", "/health", "{}", [](bool) {});
        if (!ready_ && !overview->draining) report_ready();
        const int players = overview->heads().players;
        // No free places while draining, so that an allocation passes this server by.
        report_players({players, overview->draining ? players : overview->capacity()});
    }
    next_beat_.set(platform::now() + (ready_ ? beat_period : beat_period_until_ready));
}

void Agones::report_ready() {
    // Never again once accepted: that would put an allocated server back in the pool.
    call("POST", "/ready", "{}", [this](bool accepted) {
        ready_ = accepted;
        if (accepted) log_.info("Agones knows that the server is ready");
    });
}

void Agones::report_players(Counter players) {
    if (players_reported_ == players) return;
    const auto json = fmt::format(R"({{"count":"{}","capacity":"{}"}})", players.count, players.capacity);
    call("PATCH", "/v1beta1/counters/players", json,
         [this, players](bool accepted) { players_reported_ = accepted ? std::optional(players) : std::nullopt; });
}

void Agones::shut_down(std::function<void()> done) {
    give_up_at_ = platform::now() + time_for_shutdown;
    on_shut_down_ = std::move(done);
    request_shutdown();
}

void Agones::request_shutdown() {
    call("POST", "/shutdown", "{}", [this](bool accepted) {
        const net::Time again = platform::now() + shutdown_retry_period;
        if (accepted || again >= *give_up_at_) return on_shut_down_();
        next_shutdown_request_.set(again);
    });
}

void Agones::call(const char* method, const std::string& path, const std::string& json,
                  std::function<void(bool)> then) {
    // One at a time for each path keeps counts in order, and calls to a slow sidecar from piling up.
    if (!in_flight_.insert(path).second) return;
    const net::Duration timeout = give_up_at_ ? *give_up_at_ - platform::now() : call_timeout;
    const HttpRequest request{sidecar_, method, path, json, std::chrono::ceil<std::chrono::milliseconds>(timeout)};
    fetch(loop_, request, [this, path, then = std::move(then)](const HttpResponse& response) {
        in_flight_.erase(path);
        const bool accepted = response.status == 200;
        if (accepted) {
            if (failing_.erase(path) > 0) log_.info("Agones call works again", {{"path", path}});
        } else if (failing_.insert(path).second) {
            log_.warning("Agones call failed", {{"path", path}, {"status", response.status}, {"cause", response.body}});
        }
        then(accepted);
    });
}

}  // namespace scrump::server
