#include "shared/protocol/input_coding.hpp"

#include <gtest/gtest.h>

#include "shared/math/random.hpp"

namespace scrump::protocol {
namespace {

net::Bytes coded(const InputPacket& packet) {
    net::BitWriter bits;
    write_input_packet(bits, packet);
    return {bits.bytes().begin(), bits.bytes().end()};
}

TEST(InputPackets, ComeBackTheSameAcrossTheWrapOfTicks) {
    Random random{1};
    const auto any_age = [&] { return static_cast<std::uint8_t>(random.below(3) * 20); };
    for (int trial = 0; trial < 1000; ++trial) {
        const Tick now = Tick{} + random.between(-100, 100);
        InputPacket packet{.newest = now + random.between(-1000, 1000)};
        if (random.one_in(2)) {
            packet.acked_snapshot = now - random.below(1000);
            packet.ack_delay_ms = static_cast<std::uint8_t>(random.next());
        }
        packet.inputs.resize(random.between(0, max_inputs_per_packet));
        for (std::size_t index = 0; index < packet.inputs.size(); ++index) {
            SentInput& input = packet.inputs[index];
            if (index < inputs_with_sight) input = {{}, {any_age(), any_age(), any_age()}, random.one_in(2)};
            input.held.bits = static_cast<std::uint8_t>(random.below(2) * 0x81);
        }
        ASSERT_EQ(read_input_packet(coded(packet), now), packet);
    }
}

TEST(InputPackets, ThatAreCutShortOrRunOnAreMalformed) {
    net::Bytes bytes = coded({.inputs = {{.held = {1}}, {.held = {2}}}});
    ASSERT_TRUE(read_input_packet(bytes, {}));
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_FALSE(read_input_packet(net::ByteView{bytes}.first(size), {}));
    bytes.push_back(0);
    EXPECT_FALSE(read_input_packet(bytes, {}));
}

}  // namespace
}  // namespace scrump::protocol
