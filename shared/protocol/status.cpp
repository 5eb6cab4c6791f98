#include "shared/protocol/status.hpp"

#include "schemas/handshake_generated.h"
#include "shared/net/byte_stream.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::protocol {
namespace {

net::Bytes framed(net::DatagramType type, net::ByteView table) {
    net::Bytes out;
    net::put(out, type);
    net::put_bytes(out, table);
    return out;
}

/// A copy, because what follows the type byte is not aligned.
net::Bytes unframed(net::DatagramType type, net::ByteView datagram) {
    net::ByteReader reader(datagram);
    if (reader.take<net::DatagramType>() != type) return {};
    return {reader.rest().begin(), reader.rest().end()};
}

net::Bytes encode_with_names_cut(const StatusReply& reply, std::size_t characters) {
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<wire::RoomSummary>> rooms;
    rooms.reserve(reply.rooms.size());
    for (const RoomSummary& room : reply.rooms) {
        const auto map = builder.CreateSharedString(clean_line(room.map, characters));
        const auto name = builder.CreateSharedString(clean_line(room.name, characters));
        rooms.push_back(wire::CreateRoomSummary(builder, static_cast<std::uint16_t>(room.index), byte(room.players),
                                                map, name, byte(room.mode), byte(room.size), byte(room.held),
                                                room.needs_password));
    }
    const auto root = wire::CreateStatusReplyDirect(
        builder, reply.token, reply.name.c_str(), has_teams(reply.mode), reply.needs_password, reply.players,
        static_cast<std::uint16_t>(reply.room_count), byte(reply.room_size), &rooms, reply.version.protocol,
        reply.version.release.c_str(), byte(reply.mode), reply.capacity);
    return framed(net::DatagramType::status_reply, net::finish(builder, root));
}

int plausible_count(std::uint32_t count) { return static_cast<int>(std::min(count, 1U << 20)); }

}  // namespace

net::Bytes encode(const StatusQuery& query) {
    flatbuffers::FlatBufferBuilder builder;
    const auto root = wire::CreateStatusQuery(builder, query.token, query.first_room);
    net::Bytes out = framed(net::DatagramType::status_query, net::finish(builder, root));
    out.resize(net::max_datagram_bytes);
    return out;
}

std::optional<StatusQuery> decode_status_query(net::ByteView datagram) {
    if (datagram.size() != net::max_datagram_bytes) return std::nullopt;
    const net::Bytes bytes = unframed(net::DatagramType::status_query, datagram);
    const auto* query = net::verified<wire::StatusQuery>(bytes);
    if (query == nullptr) return std::nullopt;
    return StatusQuery{query->token(), query->first_room()};
}

net::Bytes encode(const StatusReply& reply) {
    // A reply must be smaller than the query. It is with no names of rooms and maps, and usually with whole ones.
    for (std::size_t characters = max_room_name_characters;; characters /= 2) {
        net::Bytes bytes = encode_with_names_cut(reply, characters);
        if (bytes.size() < net::max_datagram_bytes || characters == 0) return bytes;
    }
}

std::optional<StatusReply> decode_status_reply(net::ByteView datagram) {
    const net::Bytes bytes = unframed(net::DatagramType::status_reply, datagram);
    const auto* table = net::verified<wire::StatusReply>(bytes);
    if (table == nullptr) return std::nullopt;
    StatusReply reply{.token = table->token(),
                      .name = clean_line(net::text_of(table->name()), max_server_name_characters),
                      .mode = mode_numbered(table->mode()).value_or(Mode::free_for_all),
                      .needs_password = table->needs_password(),
                      .players = plausible_count(table->players()),
                      .capacity = table->capacity() > 0 ? plausible_count(table->capacity())
                                                        : table->room_count() * table->room_size(),
                      .room_count = table->room_count(),
                      .room_size = table->room_size(),
                      .version = {table->protocol(), clean_line(net::text_of(table->release()), max_release_bytes)}};
    if (table->rooms() == nullptr) return reply;
    for (const auto* room : *table->rooms()) {
        reply.rooms.push_back({.index = room->index(),
                               .players = room->players(),
                               .map = clean_line(net::text_of(room->map()), max_name_characters),
                               .name = clean_line(net::text_of(room->name()), max_room_name_characters),
                               .mode = mode_numbered(room->mode()).value_or(Mode::free_for_all),
                               .size = room->size(),
                               .held = room->held(),
                               .needs_password = room->needs_password()});
    }
    return reply;
}

}  // namespace scrump::protocol
