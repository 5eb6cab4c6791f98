#pragma once

#include "client/core/level_loader.hpp"
#include "tests/simulator/testbed.hpp"

namespace scrump::test {

/// A modified client: it joins honestly, then sends whatever the test says.
class RawClient final : public Peer {
public:
    RawClient(const net::LinkConditions& link, std::uint64_t seed);

    void receive(net::ByteView datagram) override;
    void update() override;
    /// `count` inputs that hold the same buttons, up to `lead` ticks after the newest snapshot, which it acknowledges.
    protocol::InputPacket packet(int lead, std::size_t count = 1, protocol::SentInput input = {}) const;
    void send_input(const protocol::InputPacket& input_packet) {
        link->send_input(input_packet);
        link->send_reliable(now);
    }

    std::optional<client::Connection> link;
    wire::SnapshotHeader newest;
    bool in_world = false;
    bool loads_the_map = true;
    /// Called about once a millisecond from when it is in the world.
    std::function<void()> script;

private:
    client::ClientOptions options_;
    net::Secret seed_;
    std::optional<client::Handshake> handshake_;
    client::LevelLibrary levels_;
    std::optional<client::LevelLoader> loader_;
};

}  // namespace scrump::test
