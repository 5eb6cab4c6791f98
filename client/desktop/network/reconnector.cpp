#include "client/desktop/network/reconnector.hpp"

#include <stdexcept>
#include <utility>

#include "client/desktop/network/reconnect.hpp"

namespace scrump::desktop {

Connection::Connection(io::EventLoop& loop, client::LevelLibrary& levels, Plan plan)
    : loop_(loop), levels_(levels), plan_(std::move(plan)), lookup_(plan_.address) {}

void Connection::update(net::Time now, const client::ButtonSource& buttons) {
    if (stage_ != Stage::failed && connect_at_) connect(now);
    if (stage_ == Stage::failed || connect_at_) return;
    online_->receive(now);
    online_->update(now, buttons);
    follow_client(now);
}

void Connection::abandon(const std::string& message) {
    online_.reset();
    stage_ = Stage::failed;
    failure_ = {.message = message};
}

void Connection::connect(net::Time now) {
    if (now < *connect_at_) return;
    try {
        auto servers = lookup_.result();
        if (!servers) return;
        online_ =
            std::make_unique<client::OnlineClient>(loop_, std::move(*servers), plan_.options, levels_, plan_.link);
        connect_at_.reset();
    } catch (const std::runtime_error& error) {
        abandon(error.what());
    }
}

void Connection::follow_client(net::Time now) {
    const client::Client& client = online_->client();
    switch (client.state()) {
        case client::ClientState::connecting: stage_ = admitted_ ? Stage::reconnecting : Stage::connecting; return;
        case client::ClientState::ended: fail_or_retry(client.ending(), now); return;
        case client::ClientState::loading: stage_ = Stage::loading; break;
        case client::ClientState::playing:
            stage_ = Stage::playing;
            reconnects_ = 0;
            break;
    }
    admitted_ = true;
    // Whoever answers a later try must be the same server.
    plan_.options.expected_server_key = client.server_key();
}

void Connection::fail_or_retry(const net::Ending& ending, net::Time now) {
    const auto delay =
        admitted_ || plan_.server_is_starting ? reconnect_delay(ending.reason, reconnects_) : std::nullopt;
    if (delay) {
        ++reconnects_;
        connect_at_ = now + *delay;
        stage_ = admitted_ ? Stage::reconnecting : Stage::connecting;
    } else {
        stage_ = Stage::failed;
        failure_ = {ending.reason, net::explain(ending)};
    }
}

}  // namespace scrump::desktop
