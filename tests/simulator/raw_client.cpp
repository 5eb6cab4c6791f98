#include "tests/simulator/raw_client.hpp"

#include "tests/simulator/simulated_host.hpp"

namespace scrump::test {

RawClient::RawClient(const net::LinkConditions& conditions, std::uint64_t seed)
    : Peer(conditions, seed),
      options_{.key = net::KeyPair::from_secret(seeded_secret(seed, 1)), .name = "modified"},
      seed_(seeded_secret(seed, 2)) {}

void RawClient::receive(net::ByteView datagram) {
    if (!link) {
        connector_->receive(now, datagram);
        if (!connector_->admitted()) return;
        link.emplace(*connector_->admitted(), 0, *this, now);
        stage_.emplace(levels_, *link);
        return;
    }
    if (const auto* snapshot = link->receive(now, datagram)) {
        newest = *snapshot->header();
        in_world = snapshot->world() != nullptr;
    }
    while (const auto* message = link->next_message()) {
        if (const auto* stage = message->body_as_Stage()) stage_->on_stage(*stage);
        if (const auto* piece = message->body_as_MapPiece()) stage_->on_piece(*piece);
    }
}

void RawClient::update() {
    if (!connector_) connector_.emplace(options_, seed_, *this, now);
    connector_->update(now);
    if (stage_ && loads_the_map) stage_->update();
    if (link && !in_world) send_input({}, {});
    if (in_world && script) script();
}

wire::InputHeader RawClient::header(int lead, std::uint8_t rewind_ticks) const {
    return {(net::Tick{newest.tick()} + lead).number, newest.tick(), true, 0, rewind_ticks};
}

void RawClient::send_input(const wire::InputHeader& input_header, const net::Bytes& held) {
    link->send_input(now, input_header, held);
}

}  // namespace scrump::test
