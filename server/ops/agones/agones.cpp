#include "server/ops/agones/agones.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace scrump::server {
namespace {

using namespace std::chrono_literals;

/// Agones expects a ping in every 5 s.
constexpr auto beat_period = 2s;
constexpr auto beat_period_until_ready = 250ms;
constexpr auto call_timeout = 5s;
constexpr auto time_for_shutdown = 800ms;
constexpr auto shutdown_retry_period = 100ms;
constexpr auto counter_path = "/v1beta1/counters/players";

}  // namespace

Agones::Agones(platform::EventLoop& loop, std::uint16_t sidecar_port, Observer observe, Handlers handlers, Log& log)
    : loop_(loop),
      sidecar_{net::Ip::v4(127, 0, 0, 1), sidecar_port},
      observe_(std::move(observe)),
      handlers_(std::move(handlers)),
      log_(log),
      next_beat_(loop, [this] { beat(); }),
      next_shutdown_request_(loop, [this] { request_shutdown(); }) {
    next_beat_.set(platform::now());
}

void Agones::report_now() { next_beat_.set(platform::now()); }

void Agones::set_idle(bool idle) {
    if (std::exchange(idle_, idle) != idle) report_now();
}

void Agones::beat() {
    if (give_up_at_) return;
    // Silence is how Agones learns that a server is unable to tick.
    if (const auto overview = observe_()) {
        players_ = {overview->heads().players + overview->heads().held, overview->capacity_for_anyone()};
        has_people_ = overview->heads().people() > 0;
        draining_ = overview->draining;
        call("POST", "/health", "{}", [](const Reply&) {});
        if (!ready_ && !draining_) report_ready();
        if (!std::exchange(in_pass_, true)) read_counter();
    }
    next_beat_.set(platform::now() + (ready_ ? beat_period : beat_period_until_ready));
}

void Agones::report_ready() {
    // Never again once accepted: that would put an allocated server back in the pool.
    call("POST", "/ready", "{}", [this](const Reply& reply) {
        ready_ = reply.has_value();
        if (ready_) log_.info("Agones knows that the server is ready");
    });
}

void Agones::read_counter() {
    // Unlike the GameServer's copy of the counter, this includes changes that the sidecar has yet to store.
    call("GET", counter_path, "",
         [this](const Reply& reply) { read_metadata(reply ? read_player_counter(*reply) : std::nullopt); });
}

void Agones::read_metadata(std::optional<PlayerCounter> counter) {
    call("GET", "/gameserver", "", [this, counter](const Reply& reply) {
        const auto metadata = reply ? read_game_server_metadata(*reply) : std::nullopt;
        if (metadata) {
            reservation_.observe(metadata->last_allocated, platform::now());
            closed_ = metadata->closed;
            if (metadata->address && handlers_.on_address) std::exchange(handlers_.on_address, {})(*metadata->address);
            if (metadata->replaced && handlers_.on_replaced) std::exchange(handlers_.on_replaced, {})();
            // Those who come from a directory's list have no allocation, and Agones takes a Ready server for unused.
            if (metadata->in_pool && has_people_ && !draining_) call("POST", "/allocate", "{}", [](const Reply&) {});
        }
        correct_label();
        if (counter && (metadata || draining_)) return correct_counter(*counter);
        in_pass_ = false;
    });
}

void Agones::correct_label() {
    const bool closed = draining_ || idle_;
    if (closed == closed_) return;
    // The sidecar puts "agones.dev/sdk-" before the key.
    call("PUT", "/metadata/label", fmt::format(R"({{"key":"closed","value":"{}"}})", closed), [](const Reply&) {});
}

void Agones::correct_counter(PlayerCounter counter) {
    const int count =
        std::min(reservation_.correct_count(counter.count, players_.count, platform::now()), players_.capacity);
    const auto wanted =
        draining_ ? PlayerCounter{players_.count, players_.count} : PlayerCounter{count, players_.capacity};
    if (wanted == counter) {
        in_pass_ = false;
        return;
    }
    // A difference keeps the places of an allocation that is made meanwhile, where a total would overwrite them.
    const auto change = draining_ ? fmt::format(R"("count":"{}")", wanted.count)
                                  : fmt::format(R"("countDiff":"{}")", wanted.count - counter.count);
    call("PATCH", counter_path, fmt::format(R"({{{},"capacity":"{}"}})", change, wanted.capacity),
         [this](const Reply&) { in_pass_ = false; });
}

void Agones::shut_down(std::function<void()> done) {
    give_up_at_ = platform::now() + time_for_shutdown;
    on_shut_down_ = std::move(done);
    request_shutdown();
}

void Agones::request_shutdown() {
    call("POST", "/shutdown", "{}", [this](const Reply& reply) {
        const net::Time again = platform::now() + shutdown_retry_period;
        if (reply || again >= *give_up_at_) return on_shut_down_();
        next_shutdown_request_.set(again);
    });
}

void Agones::call(const char* method, const std::string& path, const std::string& json,
                  std::function<void(const Reply&)> then) {
    // One of each at a time keeps calls to a slow sidecar from piling up.
    const std::string name = method + path;
    if (!in_flight_.insert(name).second) return;
    const net::Duration timeout = give_up_at_ ? *give_up_at_ - platform::now() : call_timeout;
    const HttpRequest request{sidecar_, method, path, json, std::chrono::ceil<std::chrono::milliseconds>(timeout)};
    fetch(loop_, request, [this, name, method, path, then = std::move(then)](const HttpResponse& response) {
        in_flight_.erase(name);
        if (response.status == 200) {
            if (failing_.erase(name) > 0) log_.info("Agones call works again", {{"method", method}, {"path", path}});
            return then(response.body);
        }
        if (failing_.insert(name).second) {
            log_.warning("Agones call failed",
                         {{"method", method}, {"path", path}, {"status", response.status}, {"cause", response.body}});
        }
        then(std::nullopt);
    });
}

}  // namespace scrump::server
