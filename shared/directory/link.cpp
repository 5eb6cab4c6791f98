#include "shared/directory/link.hpp"

#include <algorithm>

#include "shared/directory/datagrams.hpp"

namespace scrump::directory {
namespace {

using namespace std::chrono_literals;

constexpr auto resend_interval = 250ms;
/// For a directory that has been down for longer than a game survives without it.
constexpr auto slow_resend_interval = 2s;
constexpr auto restart_after = 2s;
constexpr auto retry_after_mismatch = 60s;

}  // namespace

Link::Link(Endpoints endpoints, const net::KeyPair& key, const net::Secret& seed, net::DatagramSink& out)
    : endpoints_(std::move(endpoints)), key_(key), secrets_(seed), out_(out), nonce_(secrets_.next_number()) {}

void Link::ask(net::Time now, const Message& request) {
    const bool was_waiting = is_waiting();
    request_ = encode(request);
    if (!was_waiting) asked_at_ = step_began_at_ = now;
    if (!was_waiting || awaiting_ == Awaiting::nothing) send_due(now);
}

void Link::tell(const Message& message) {
    if (session_) send_sealed(encode(message));
}

bool Link::is_directory(const net::Endpoint& endpoint) const {
    return std::ranges::find(endpoints_, endpoint) != endpoints_.end();
}

Problem Link::problem(net::Time now) const {
    if (mismatch_ != Problem::none) return mismatch_;
    return is_waiting() && now - asked_at_ >= patience ? Problem::unreachable : Problem::none;
}

void Link::update(net::Time now) {
    if (now >= next_update()) send_due(now);
}

void Link::send_due(net::Time now) {
    if (awaiting_ != Awaiting::cookie && now - step_began_at_ >= restart_after) return restart(now);
    if (awaiting_ == Awaiting::cookie) {
        send_hello();
    } else if (awaiting_ != Awaiting::nothing) {
        out_.send({endpoint_}, handshake_datagram_);
    }
    // The request follows the handshake's last datagram at once, which saves a round trip.
    if (session_) send_sealed(request_);

    const net::Duration interval = now - asked_at_ < net::connection_timeout ? resend_interval : slow_resend_interval;
    // The spread keeps a crowd that lost the directory together from coming back together.
    resend_at_ = now + interval + interval * static_cast<int>(secrets_.next_number() % 32) / 128;
}

void Link::send_hello() {
    // IPv4 has a head start: a hole can be punched only between addresses that the directory has seen, and everyone
    // has that kind.
    const bool v4_only = !has_sent_hello_ && std::ranges::any_of(endpoints_, &net::Ip::is_v4, &net::Endpoint::ip);
    has_sent_hello_ = true;
    for (const net::Endpoint& endpoint : endpoints_) {
        if (!v4_only || endpoint.ip.is_v4()) out_.send({endpoint}, encode(net::Hello{nonce_}));
    }
}

void Link::send_sealed(net::ByteView plain) {
    net::DatagramBuffer buffer;
    const net::ByteView datagram = session_->seal(net::DatagramType::directory_message, plain, buffer);
    reset_tokens_[sealed_count_++ % reset_tokens_.size()] = reset_token_of(datagram);
    out_.send({endpoint_}, datagram);
}

void Link::restart(net::Time now) {
    session_.reset();
    sealed_count_ = 0;
    has_sent_hello_ = false;
    nonce_ = secrets_.next_number();
    advance(now, Awaiting::cookie, {});
}

void Link::advance(net::Time now, Awaiting awaiting, net::Bytes handshake_datagram) {
    awaiting_ = awaiting;
    handshake_datagram_ = std::move(handshake_datagram);
    step_began_at_ = now;
    if (is_waiting()) send_due(now);
}

std::optional<Message> Link::receive(net::Time now, const net::Endpoint& from, net::ByteView datagram) {
    if (awaiting_ == Awaiting::cookie) {
        on_cookie(now, from, datagram);
    } else if (from == endpoint_) {
        if (session_) return on_sealed(now, datagram);
        on_response(now, datagram);
    }
    return std::nullopt;
}

void Link::on_cookie(net::Time now, const net::Endpoint& from, net::ByteView datagram) {
    const auto offer = net::decode_cookie_offer(datagram);
    if (!offer || offer->nonce != nonce_ || !is_directory(from) || !is_waiting()) return;
    endpoint_ = from;
    cookie_ = offer->cookie;
    noise_.emplace(net::NoiseHandshake::Role::initiator, key_, secrets_.next());
    advance(now, Awaiting::response, encode(net::Initiate{cookie_, noise_->write(write_asker_version()).value()}));
}

void Link::on_response(net::Time now, net::ByteView datagram) {
    const auto respond = net::decode_noise_datagram<net::DatagramType::respond>(datagram);
    const auto payload = respond && respond->cookie == cookie_ ? noise_->read(respond->message) : std::nullopt;
    if (!payload) return;
    round_trip_ = now - step_began_at_;

    const auto version = read_directory_version(*payload);
    const auto last_message = version == directory_version ? noise_->write({}) : std::nullopt;
    if (last_message) {
        mismatch_ = Problem::none;
        session_.emplace(net::SecureLink::Side::client, noise_->split(), 0);
        return advance(now, Awaiting::first_message, encode(net::Finish{cookie_, *last_message}));
    }
    mismatch_ = Problem::not_a_directory;
    if (version) mismatch_ = *version < directory_version ? Problem::too_old : Problem::too_new;
    awaiting_ = Awaiting::cookie;
    nonce_ = secrets_.next_number();
    resend_at_ = now + retry_after_mismatch;
}

std::optional<Message> Link::on_sealed(net::Time now, net::ByteView datagram) {
    if (const auto reset = decode_reset(datagram)) {
        const auto tokens = std::span{reset_tokens_}.first(std::min(sealed_count_, reset_tokens_.size()));
        if (std::ranges::find(tokens, reset->token) != tokens.end()) restart(now);
        return std::nullopt;
    }
    net::DatagramBuffer buffer;
    const auto opened = session_->open(datagram, buffer);
    auto message = opened.ok() ? decode_message(opened.plain) : std::nullopt;
    if (!message) return std::nullopt;
    awaiting_ = Awaiting::nothing;
    if (!std::holds_alternative<Introduction>(*message)) request_.clear();
    return message;
}

}  // namespace scrump::directory
