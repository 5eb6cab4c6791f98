#include "shared/protocol/snapshot_coding.hpp"

#include <bit>

#include "shared/math/zigzag.hpp"

namespace scrump::protocol {
namespace {

/// A running player moves about 4 px between snapshots, and a falling one up to about 20.
net::BitCode code_step(std::int16_t before, std::int16_t now) {
    const std::uint32_t step = zigzag(static_cast<std::int16_t>(now - before));
    if (step == 0) return {0b0, 1};
    if (step <= 16) return net::BitCode{0b01, 2}.then(step - 1, 4);
    if (step <= 128) return net::BitCode{0b011, 3}.then(step - 1, 7);
    return net::BitCode{0b111, 3}.then(step - 1, 16);
}

void read_step(net::BitReader& in, std::int16_t& coordinate) {
    if (!in.take_flag()) return;
    const int bits = !in.take_flag() ? 4 : !in.take_flag() ? 7 : 16;
    coordinate = static_cast<std::int16_t>(static_cast<std::uint32_t>(coordinate) + unzigzag(in.take(bits) + 1));
}

// The rest of an entity changes in three groups, from the most often to the least.
net::BitCode code_pose(const Entity& entity) {
    return net::BitCode{entity.state & 15U, 4}.then(static_cast<unsigned>(entity.facing) & 3, 2);
}
void read_pose(net::BitReader& in, Entity& entity) {
    entity.state = in.take_as<std::uint8_t>(4);
    entity.facing = in.take_as<Facing>(2);
}

net::BitCode code_height(const Entity& entity) { return {entity.z, 8}; }
void read_height(net::BitReader& in, Entity& entity) { entity.z = in.take_as<std::uint8_t>(8); }

net::BitCode code_status(const Entity& entity) {
    return net::BitCode{static_cast<unsigned>(entity.action) & 7, 3}
        .then(entity.hearts & 15U, 4)
        .then(entity.fruit & 15U, 4)
        .then(entity.flags, 8);
}
void read_status(net::BitReader& in, Entity& entity) {
    entity.action = in.take_as<Action>(3);
    entity.hearts = in.take_as<std::uint8_t>(4);
    entity.fruit = in.take_as<std::uint8_t>(4);
    entity.flags = in.take_as<std::uint8_t>(8);
}

net::BitCode if_changed(net::BitCode before, net::BitCode now) {
    return before.bits == now.bits ? net::BitCode{0, 1} : net::BitCode{1, 1}.then(now);
}

net::BitCode code_place(std::int16_t x, std::int16_t y) {
    return net::BitCode{static_cast<std::uint16_t>(x), 16}.then(static_cast<std::uint16_t>(y), 16);
}

}  // namespace

std::optional<net::BitCode> code_change(const Entity& before, const Entity& now) {
    if (before == now) return net::BitCode{0b0, 1};
    if (!before.same_as(now)) return std::nullopt;

    const net::BitCode steps = code_step(before.x, now.x).then(code_step(before.y, now.y));
    const net::BitCode groups = if_changed(code_pose(before), code_pose(now))
                               .then(if_changed(code_height(before), code_height(now)))
                               .then(if_changed(code_status(before), code_status(now)));
    const net::BitCode code = groups.bits == 0 ? net::BitCode{0b01, 2}.then(steps) : net::BitCode{0b011, 3}.then(steps).then(groups);
    return code.length <= net::BitCode::max_length ? std::optional{code} : std::nullopt;
}

bool read_change(net::BitReader& in, Entity& entity) {
    if (!in.take_flag()) return true;
    const bool more_than_moved = in.take_flag();
    if (more_than_moved && in.take_flag()) return false;
    read_step(in, entity.x);
    read_step(in, entity.y);
    if (more_than_moved) {
        if (in.take_flag()) read_pose(in, entity);
        if (in.take_flag()) read_height(in, entity);
        if (in.take_flag()) read_status(in, entity);
    }
    return true;
}

void write_entity(net::BitWriter& out, const Entity& entity) {
    out.put(net::BitCode{static_cast<unsigned>(entity.kind) & 31, 5}
                .then(entity.generation, 8)
                .then(code_place(entity.x, entity.y)));
    out.put(code_pose(entity).then(code_height(entity)).then(code_status(entity)));
}

Entity read_entity(net::BitReader& in) {
    Entity entity;
    entity.kind = in.take_as<EntityKind>(5);
    entity.generation = in.take_as<std::uint8_t>(8);
    entity.x = in.take_as<std::int16_t>(16);
    entity.y = in.take_as<std::int16_t>(16);
    read_pose(in, entity);
    read_height(in, entity);
    read_status(in, entity);
    return entity;
}

void write_word_changes(net::BitWriter& out, std::span<const std::int32_t> before, std::span<const std::int32_t> now) {
    for (std::size_t index = 0; index < now.size(); ++index) {
        const std::uint32_t change = zigzag(static_cast<std::int32_t>(std::int64_t{now[index]} - before[index]));
        // A flag, where the highest bit is, and the bits below that one.
        const int low_bits = static_cast<int>(std::bit_width(change | 1)) - 1;
        out.put(change == 0 ? net::BitCode{0, 1} : net::BitCode{1, 1}.then(low_bits, 5).then(change ^ 1U << low_bits, low_bits));
    }
}

void read_word_changes(net::BitReader& in, std::span<std::int32_t> words) {
    for (std::int32_t& word : words) {
        if (!in.take_flag()) continue;
        const int low_bits = in.take_as<int>(5);
        word =
            static_cast<std::int32_t>(static_cast<std::uint32_t>(word) + unzigzag(1U << low_bits | in.take(low_bits)));
    }
}

void write_event(net::BitWriter& out, const AgedEvent& aged) {
    const Event& event = aged.event;
    out.put(net::BitCode{static_cast<unsigned>(aged.age_ticks), 5}
                .then(static_cast<unsigned>(event.kind) & 63, 6)
                .then(event.amount & 15U, 4)
                .then(code_place(event.x, event.y)));
    for (const Slot slot : {event.subject, event.other}) {
        out.put(slot == no_slot ? net::BitCode{0, 1} : net::BitCode{1, 1}.then(slot, slot_bits));
    }
}

AgedEvent read_event(net::BitReader& in) {
    AgedEvent aged{.age_ticks = in.take_as<int>(5)};
    Event& event = aged.event;
    event.kind = in.take_as<EventKind>(6);
    event.amount = in.take_as<std::uint8_t>(4);
    event.x = in.take_as<std::int16_t>(16);
    event.y = in.take_as<std::int16_t>(16);
    for (Slot* slot : {&event.subject, &event.other}) *slot = in.take_flag() ? in.take_as<Slot>(slot_bits) : no_slot;
    return aged;
}

}  // namespace scrump::protocol
