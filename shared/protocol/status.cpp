#include "shared/protocol/status.hpp"

#include "schemas/handshake_generated.h"
#include "shared/net/byte_stream.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::protocol {
namespace {

/// Short enough that a reply with every name at its longest is still smaller than the query.
constexpr std::size_t map_name_characters = 12;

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
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<wire::RoomSummary>> rooms;
    rooms.reserve(reply.rooms.size());
    for (const RoomSummary& room : reply.rooms) {
        rooms.push_back(wire::CreateRoomSummaryDirect(builder, static_cast<std::uint16_t>(room.index),
                                                      static_cast<std::uint8_t>(room.players),
                                                      clean_line(room.map, map_name_characters).c_str()));
    }
    const auto root = wire::CreateStatusReplyDirect(
        builder, reply.token, reply.name.c_str(), has_teams(reply.mode), reply.needs_password, reply.players,
        static_cast<std::uint16_t>(reply.room_count), static_cast<std::uint8_t>(reply.room_size), &rooms,
        reply.version.protocol, reply.version.release.c_str(), static_cast<std::uint8_t>(reply.mode));
    return framed(net::DatagramType::status_reply, net::finish(builder, root));
}

std::optional<StatusReply> decode_status_reply(net::ByteView datagram) {
    const net::Bytes bytes = unframed(net::DatagramType::status_reply, datagram);
    const auto* table = net::verified<wire::StatusReply>(bytes);
    if (table == nullptr) return std::nullopt;
    StatusReply reply{.token = table->token(),
                      .name = clean_line(net::text_of(table->name()), max_server_name_characters),
                      .mode = mode_numbered(table->mode()).value_or(Mode::free_for_all),
                      .needs_password = table->needs_password(),
                      .players = static_cast<int>(std::min(table->players(), 1U << 20)),
                      .room_count = table->room_count(),
                      .room_size = table->room_size(),
                      .version = {table->protocol(), clean_line(net::text_of(table->release()), max_release_bytes)}};
    if (table->rooms() == nullptr) return reply;
    for (const auto* room : *table->rooms()) {
        reply.rooms.push_back(
            {room->index(), room->players(), clean_line(net::text_of(room->map()), max_name_characters)});
    }
    return reply;
}

}  // namespace scrump::protocol
