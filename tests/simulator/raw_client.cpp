#include "tests/simulator/raw_client.hpp"

#include "tests/simulator/simulated_host.hpp"

namespace scrump::test {

RawClient::RawClient(const net::LinkConditions& conditions, std::uint64_t seed)
    : Peer(conditions, seed),
      options_{.key = net::KeyPair::from_secret(seeded_secret(seed, 1)), .name = "modified"},
      seed_(seeded_secret(seed, 2)) {}

void RawClient::receive(net::ByteView datagram) {
    if (!link) {
        handshake_->receive(now, datagram);
        if (!handshake_->admitted()) return;
        link.emplace(*handshake_->admitted(), 0, *this, now);
        loader_.emplace(levels_, *link);
        return;
    }
    if (const auto* snapshot = link->receive(now, datagram)) {
        newest = *snapshot->header();
        in_world = snapshot->world() != nullptr;
    }
    while (const auto* message = link->next_message()) {
        if (const auto* round = message->body_as_RoundStart()) loader_->on_round_start(*round);
        if (const auto* piece = message->body_as_MapPiece()) loader_->on_piece(*piece);
    }
}

void RawClient::update() {
    if (!handshake_) handshake_.emplace(options_, seed_, *this, now);
    handshake_->update(now);
    if (loader_ && loads_the_map) loader_->update();
    if (link && !in_world) send_input({});
    if (in_world && script) script();
}

protocol::InputPacket RawClient::packet(int lead, std::size_t count, protocol::SentInput input) const {
    const protocol::Tick tick{newest.tick()};
    protocol::InputPacket made{.newest = tick + lead, .acked_snapshot = tick};
    made.inputs.assign(count, input);
    return made;
}

}  // namespace scrump::test
