#pragma once

#include <vector>

#include "shared/directory/messages.hpp"
#include "shared/net/handshake_datagrams.hpp"
#include "shared/net/secure_link.hpp"

namespace scrump::directory {

/// One directory's addresses, as platform::resolve gives them.
using Endpoints = std::vector<net::Endpoint>;

/// A server's or a player's session with a directory. It holds one request at a time, and repeats that until it is
/// answered. It shakes hands when it first has one, and again whenever the directory has forgotten it.
class Link {
public:
    /// A request that has waited this long is taken as a sign that the directory cannot be reached.
    static constexpr std::chrono::seconds patience{4};

    Link(Endpoints endpoints, const net::KeyPair& key, const net::Secret& seed, net::DatagramSink& out);

    /// Replaces any earlier request.
    void ask(net::Time now, const Message& request);
    /// Sends once, if there is a session, and awaits no answer.
    void tell(const Message& message);

    bool is_directory(const net::Endpoint& endpoint) const;
    /// Any message but an Introduction counts as the answer.
    std::optional<Message> receive(net::Time now, const net::Endpoint& from, net::ByteView datagram);
    void update(net::Time now);
    net::Time next_update() const { return request_.empty() ? net::Time::max() : resend_at_; }

    bool is_waiting() const { return !request_.empty(); }
    /// Why no answer is coming, once that is clear. The link goes on trying.
    Problem problem(net::Time now) const;
    /// The address that answered last.
    const net::Endpoint& endpoint() const { return endpoint_; }
    /// As measured in the handshake.
    net::Duration round_trip() const { return round_trip_; }

private:
    enum class Awaiting : std::uint8_t { cookie, response, first_message, nothing };

    void restart(net::Time now);
    void advance(net::Time now, Awaiting awaiting, net::Bytes handshake_datagram);
    void send_due(net::Time now);
    void send_hello();
    void send_sealed(net::ByteView plain);
    void on_cookie(net::Time now, const net::Endpoint& from, net::ByteView datagram);
    void on_response(net::Time now, net::ByteView datagram);
    std::optional<Message> on_sealed(net::Time now, net::ByteView datagram);

    Endpoints endpoints_;
    net::Endpoint endpoint_;
    net::KeyPair key_;
    net::SecretSource secrets_;
    net::DatagramSink& out_;

    net::Bytes request_;
    net::Time asked_at_;       ///< Since when some request has gone unanswered.
    net::Time step_began_at_;  ///< The same, or when the handshake last got further.
    net::Time resend_at_;
    net::Duration round_trip_{};
    Problem mismatch_ = Problem::none;

    Awaiting awaiting_ = Awaiting::cookie;
    net::Bytes handshake_datagram_;
    bool has_sent_hello_ = false;
    std::uint64_t nonce_ = 0;
    net::Cookie cookie_{};
    std::optional<net::NoiseHandshake> noise_;
    std::optional<net::SecureLink> session_;
    std::array<std::uint64_t, 8> reset_tokens_{};  ///< Of the newest datagrams, since a reset takes a round trip.
    std::size_t sealed_count_ = 0;
};

}  // namespace scrump::directory
