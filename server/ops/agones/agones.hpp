#pragma once

#include <set>

#include "server/ops/http/http.hpp"
#include "server/ops/logging/log.hpp"
#include "server/ops/status/overview.hpp"

namespace scrump::server {

/// Keeps the Agones sidecar informed over its REST interface: ready, health, the player count, and shutdown.
/// The sidecar may start late or fail, so whatever it has not accepted is sent again.
class Agones {
public:
    Agones(platform::EventLoop& loop, std::uint16_t sidecar_port, Observer observe, Log& log);

    /// Stops observing, and asks for the Pod to be ended. Calls `done` within a second, whatever the sidecar does.
    void shut_down(std::function<void()> done);

private:
    struct Counter {
        int count = 0;
        int capacity = 0;

        bool operator==(const Counter&) const = default;
    };

    /// `then` is told whether the sidecar accepted it.
    void call(const char* method, const std::string& path, const std::string& json, std::function<void(bool)> then);
    void beat();
    void report_ready();
    void report_players(Counter players);
    void request_shutdown();

    platform::EventLoop& loop_;
    net::Endpoint sidecar_;
    Observer observe_;
    Log& log_;
    platform::Timer next_beat_;
    platform::Timer next_shutdown_request_;
    std::set<std::string> in_flight_;
    std::set<std::string> failing_;
    bool ready_ = false;
    std::optional<Counter> players_reported_;
    std::optional<net::Time> give_up_at_;  ///< Set once shutting down.
    std::function<void()> on_shut_down_;
};

}  // namespace scrump::server
