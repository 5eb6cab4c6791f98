#include "shared/protocol/input_coding.hpp"

namespace scrump::protocol {
namespace {

constexpr int tick_bits = 16;
constexpr int delay_bits = 8;
constexpr int input_count_bits = 6;
constexpr int button_bits = 8;
constexpr int rewind_bits = 6;
constexpr unsigned rewind_mask = (1U << rewind_bits) - 1;

void write_tick(net::BitWriter& out, Tick tick) { out.put(static_cast<std::uint16_t>(tick.number), tick_bits); }

Tick read_tick(net::BitReader& in, Tick now) {
    const std::uint32_t low_bits = in.take(tick_bits);
    return now + static_cast<std::int16_t>(low_bits - now.number);
}

/// Buttons are coded against the next tick's. Snapshots come every second tick, so a sight repeats after two.
SentInput expected(const InputPacket& packet, std::size_t index) {
    SentInput input = index >= ticks_per_snapshot ? packet.inputs[index - ticks_per_snapshot] : SentInput{};
    if (index > 0) input.held = packet.inputs[index - 1].held;
    return input;
}

void write_input(net::BitWriter& out, const SentInput& input, const SentInput& expected, bool with_sight) {
    const bool buttons_differ = input.held != expected.held;
    out.put(buttons_differ, 1);
    if (buttons_differ) out.put(input.held.bits, button_bits);
    if (!with_sight) return;

    const bool sight_differs = input.rewind != expected.rewind || input.in_control != expected.in_control;
    out.put(sight_differs, 1);
    if (!sight_differs) return;
    for (const unsigned age : {input.rewind.shown, input.rewind.from, input.rewind.toward}) {
        out.put(age & rewind_mask, rewind_bits);
    }
    out.put(input.in_control, 1);
}

SentInput read_input(net::BitReader& in, SentInput input, bool with_sight) {
    if (in.take_flag()) input.held.bits = in.take_as<std::uint8_t>(button_bits);
    if (!with_sight) return {.held = input.held};

    if (!in.take_flag()) return input;
    input.rewind.shown = in.take_as<std::uint8_t>(rewind_bits);
    input.rewind.from = in.take_as<std::uint8_t>(rewind_bits);
    input.rewind.toward = in.take_as<std::uint8_t>(rewind_bits);
    input.in_control = in.take_flag();
    return input;
}

}  // namespace

void write_input_packet(net::BitWriter& out, const InputPacket& packet) {
    out.put(packet.acked_snapshot.has_value(), 1);
    if (packet.acked_snapshot) {
        write_tick(out, *packet.acked_snapshot);
        out.put(packet.ack_delay_ms, delay_bits);
    }
    write_tick(out, packet.newest);
    out.put(packet.inputs.size(), input_count_bits);
    for (std::size_t index = 0; index < packet.inputs.size(); ++index) {
        write_input(out, packet.inputs[index], expected(packet, index), index < inputs_with_sight);
    }
}

std::optional<InputPacket> read_input_packet(net::ByteView bytes, Tick now) {
    net::BitReader in(bytes);
    InputPacket packet;
    if (in.take_flag()) {
        packet.acked_snapshot = read_tick(in, now);
        packet.ack_delay_ms = in.take_as<std::uint8_t>(delay_bits);
    }
    packet.newest = read_tick(in, now);
    const std::size_t count = in.take(input_count_bits);
    if (count > max_inputs_per_packet) return std::nullopt;
    for (std::size_t index = 0; index < count; ++index) {
        packet.inputs.push_back(read_input(in, expected(packet, index), index < inputs_with_sight));
    }
    if (!in.is_at_end()) return std::nullopt;
    return packet;
}

}  // namespace scrump::protocol
