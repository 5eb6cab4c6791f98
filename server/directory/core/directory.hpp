#pragma once

#include <utility>

#include "server/admission/guess_limit.hpp"
#include "server/directory/core/list_order.hpp"
#include "server/directory/core/relay.hpp"
#include "server/directory/core/sessions.hpp"

// A directory tells players where servers are, and carries their datagrams when nothing else will.
//
//     host  -- Register, every few seconds -->  directory  <-- Meet, with an invite's lookup --  guest
//     host  <-- Introduction, with a ticket --  directory  -- Met, with the ticket and key -->   guest
//     host  <============ the game, relayed by that ticket and sealed from end to end =========> guest
//
// It stores nothing: after a restart, everyone simply asks again.
namespace scrump::directory {

/// The whole of it, with no I/O and no clock.
class Directory final : private net::DatagramSink {
public:
    /// Hidden guests' tags follow from `key`, so hosts' bans on them last as long as it is kept.
    Directory(const net::KeyPair& key, Policy policy, const net::Secret& seed, net::DatagramSink& out, net::Time now);

    void receive(net::Time now, const net::Route& route, net::ByteView datagram);
    /// Forgets whoever has gone silent.
    void update(net::Time now);
    net::Time next_update() const { return sweep_at_; }

    /// Bans and marks take effect at once.
    void set_policy(net::Time now, Policy policy);

    Report report(net::Time now) const;
    /// In the list's order.
    std::vector<ServerRecord> servers() const;
    std::vector<Event> take_events() { return std::exchange(events_, {}); }

private:
    void send(const net::Route& route, net::ByteView datagram) override;

    /// Each answers, unless it returns a problem.
    Problem handle(net::Time now, Session& session, Message message);
    Problem on_register(net::Time now, Session& session, Register request);
    Problem on_meet(net::Time now, Session& session, const Meet& request);
    Problem on_list_request(net::Time now, Session& session, const ListRequest& request);
    void on_unregister(Session& session);

    Problem open_ticket(net::Time now, Session& session, const Meet& request);
    void introduce(const Session& guest, const Server& host, const Meet& request);
    void remove(Server& server, Event::Kind why);
    template <typename Predicate>
    void remove_if(Event::Kind why, Predicate is_over);
    bool is_banned(net::Time now, const net::PublicKey& key, const net::Ip& address) const;

    net::DatagramSink& out_;
    Policy policy_;
    net::SecretSource secrets_;
    net::Secret tag_secret_;
    net::Time started_at_;
    net::Time sweep_at_;
    Counters counters_;
    Sessions sessions_;
    Registry registry_;
    Relay relay_;
    ListOrders list_orders_;
    std::map<net::Ip, server::TokenBucket> list_requests_;  ///< By site. A full bucket is forgotten.
    server::TokenBucket all_list_requests_;
    server::GuessLimit guesses_;
    std::vector<Event> events_;
};

}  // namespace scrump::directory
