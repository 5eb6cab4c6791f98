#include "client/desktop/network/reconnector.hpp"

#include <stdexcept>
#include <utility>

#include "client/desktop/network/sentence.hpp"

namespace scrump::desktop {

Reconnector::Reconnector(platform::EventLoop& loop, client::LevelLibrary& levels, Plan plan)
    : loop_(loop),
      levels_(levels),
      plan_(std::move(plan)),
      lookup_([to = plan_.destination, own = plan_.directories, relay_only = plan_.options.relay_only] {
          return client::resolve_destination(to, own, relay_only);
      }) {}

void Reconnector::update(net::Time now, const client::ButtonSource& buttons) {
    if (state_ != State::failed && connect_at_) connect(now);
    if (state_ == State::failed || connect_at_) return;
    online_->receive(now);
    online_->update(now, buttons);
    follow_client(now);
}

void Reconnector::abandon(const std::string& message) {
    online_.reset();
    state_ = State::failed;
    failure_ = {.message = message};
}

void Reconnector::connect(net::Time now) {
    if (now < *connect_at_) return;
    try {
        const auto resolved = lookup_.result();
        if (!resolved) return;
        resolved->apply_to(plan_.options);
        if (renewed_code_) plan_.options.invite_code = renewed_code_;
        online_ = std::make_unique<client::OnlineClient>(loop_, resolved->servers, plan_.options, levels_, plan_.link);
        connect_at_.reset();
    } catch (const std::runtime_error& error) {
        abandon(as_sentence(error.what()));
    }
}

void Reconnector::follow_client(net::Time now) {
    const client::Client& client = online_->client();
    switch (client.state()) {
        case client::ClientState::connecting: state_ = admitted_ ? State::reconnecting : State::connecting; return;
        case client::ClientState::ended: fail_or_retry(client.ending(), now); return;
        case client::ClientState::loading: state_ = State::loading; break;
        case client::ClientState::playing:
            state_ = State::playing;
            policy_ = {};
            restart_wait_ = client.match().restart_wait;
            break;
    }
    admitted_ = true;
    // Whoever answers a later try must be the same server.
    plan_.options.expected_server_key = client.server_key();
}

void Reconnector::fail_or_retry(const protocol::Ending& ending, net::Time now) {
    const auto delay =
        admitted_ || plan_.server_is_starting ? policy_.delay_after(ending.reason, now, restart_wait_) : std::nullopt;
    if (delay) {
        connect_at_ = now + *delay;
        state_ = admitted_ ? State::reconnecting : State::connecting;
    } else {
        state_ = State::failed;
        const bool stayed_down = policy_.gave_up_on_restart(now) && !online_->client().answered();
        failure_ = {ending.reason,
                    stayed_down ? "The server shut down, and has not come back." : protocol::explain(ending)};
    }
}

}  // namespace scrump::desktop
