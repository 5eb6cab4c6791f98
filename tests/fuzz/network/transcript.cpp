#include "tests/fuzz/network/transcript.hpp"

#include "shared/net/byte_stream.hpp"
#include "shared/protocol/datagram_types.hpp"
#include "tests/support/ascii_arena.hpp"

namespace scrump::test {
namespace {

constexpr net::ConnectionId connection_id = 1;

}  // namespace

std::vector<Record> read_transcript(net::ByteView transcript) {
    std::vector<Record> records;
    for (net::ByteReader reader(transcript); !reader.rest().empty();) {
        const Record record{reader.take<net::DatagramType>(), std::chrono::milliseconds{reader.take<std::uint8_t>()},
                            reader.take_bytes(reader.take<std::uint16_t>() % (net::max_plain_bytes + 1))};
        if (!reader.ok()) break;
        records.push_back(record);
    }
    return records;
}

void append_record(net::Bytes& transcript, const Record& record) {
    net::put(transcript, record.type);
    net::put(transcript, static_cast<std::uint8_t>(record.after / std::chrono::milliseconds{1}));
    net::put(transcript, static_cast<std::uint16_t>(record.plain.size()));
    net::put_bytes(transcript, record.plain);
}

void SentDatagrams::send(const net::Route& /*route*/, net::ByteView datagram) {
    if (datagram.size() > net::max_datagram_bytes) throw std::logic_error("an oversized datagram was sent");
    datagrams.emplace_back(datagram.begin(), datagram.end());
}

net::SecureLink known_link(net::SecureLink::Side side) {
    const bool client = side == net::SecureLink::Side::client;
    net::SecureLink link(side, client ? net::SessionKeys{{1}, {2}} : net::SessionKeys{{2}, {1}}, 0);
    link.set_connection_id(connection_id);
    return link;
}

std::shared_ptr<const server::Setup> make_transcript_setup(const std::string& password) {
    const server::RoomConfig room{
        .password = password,
        .rotation = {ascii_arena({"#                    #", "#                    #", "#        ==          #",
                                  "# B TS / ~~ D  > HK> #", "######################"})},
        .rules = {.mode = Mode::teams, .max_players = 4, .first_phase = Phase::playing},
        .fill_bots = 2};
    return std::make_shared<const server::Setup>(
        server::ServerConfig{.name = "Sample", .key = net::KeyPair::from_secret({3}), .rooms = {room}}, net::Time{});
}

const std::shared_ptr<const server::Setup>& transcript_setup() {
    static const auto setup = make_transcript_setup("");
    return setup;
}

ClientEnd::ClientEnd() : game({known_link(net::SecureLink::Side::client)}, 0, levels, sent, stats, now) {}

void ClientEnd::play(net::ByteView transcript) {
    net::SecureLink server = known_link(net::SecureLink::Side::server);
    net::DatagramBuffer buffer;
    Random random;
    for (const Record& record : read_transcript(transcript)) {
        now += record.after;
        game.receive(now, server.seal(record.type, record.plain, buffer), observer);
        game.update(now, [&] { return Buttons{static_cast<std::uint8_t>(random.next())}; }, observer);
        game.scene(now);
    }
}

ServerEnd::ServerEnd() : worker(transcript_setup(), {}, {}, sent) {
    worker.accept(
        now, server::Admission{.player = {.name = "Zoë", .colour = 5},
                               .connection = {.id = connection_id, .link = known_link(net::SecureLink::Side::server)}});
}

void ServerEnd::play(net::ByteView transcript) {
    net::SecureLink client = known_link(net::SecureLink::Side::client);
    net::DatagramBuffer buffer;
    for (const Record& record : read_transcript(transcript)) {
        now += record.after;
        // Types that no client sends double as a change of address.
        const net::Route from{{.port = static_cast<std::uint16_t>(record.type > protocol::control_datagram)}};
        worker.receive(now, from, client.seal(record.type, record.plain, buffer));
        worker.update(now);
    }
}

}  // namespace scrump::test
