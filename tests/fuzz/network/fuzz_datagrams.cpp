// All that is read before a connection exists. The first byte picks the reader, and gets the rest of the
// input past the cookie or the encryption that would otherwise stop it.

#include <cstdlib>

#include "server/admission/acceptor.hpp"
#include "server/runtime/steered_ids.hpp"
#include "shared/net/byte_stream.hpp"
#include "shared/protocol/status.hpp"
#include "shared/text/user_text.hpp"
#include "tests/fuzz/network/transcript.hpp"

namespace scrump::test {
namespace {

using net::DatagramType;

const std::shared_ptr<const server::Setup>& setup_with_password() {
    static const auto setup = make_transcript_setup("secret");
    return setup;
}

class Stranger {
public:
    explicit Stranger(const std::shared_ptr<const server::Setup>& setup)
        : acceptor_(std::make_unique<server::Acceptor>(setup, ids_, net::Secret{}, answers_)) {}

    /// Returns the answer, which must be smaller.
    net::Bytes ask(net::ByteView datagram) {
        answers_.datagrams.clear();
        acceptor_->receive({}, {}, datagram);
        if (answers_.datagrams.empty()) return {};
        if (answers_.datagrams.size() > 1 || answers_.datagrams[0].size() >= datagram.size()) std::abort();
        return answers_.datagrams[0];
    }
    net::Cookie cookie() { return net::decode_cookie_offer(ask(encode(net::Hello{})))->cookie; }

    void join_with(net::ByteView join_request) {
        net::NoiseHandshake noise(net::NoiseHandshake::Role::initiator, transcript_setup()->config.key, {4});
        net::Bytes versions = protocol::write_client_version(protocol::own_version());
        net::put(versions, std::int16_t{-1});  // It has a password, for any room.
        const net::Bytes response = ask(encode(net::Initiate{cookie(), *noise.write(versions)}));
        noise.read(net::decode_noise_datagram<DatagramType::respond>(response)->message);
        ask(encode(net::Finish{cookie(), *noise.write(join_request)}));
        for (const auto& handover : acceptor_->take_handovers()) {
            if (name_problem(std::get<server::Admission>(handover).player.name)) std::abort();
        }
    }

private:
    SentDatagrams answers_;
    server::SteeredIds ids_{{}, 1};
    std::unique_ptr<server::Acceptor> acceptor_;
};

/// A hostile server answers a client's handshake with `payload` and `verdict`.
void answer_a_client(const char* password, net::ByteView payload, net::ByteView verdict) {
    SentDatagrams sent;
    client::Handshake handshake({.key = transcript_setup()->config.key, .name = "a", .password = password}, {}, sent,
                                {});
    const auto reply = [&](net::ByteView datagram) {
        handshake.receive({}, verdict);  // As plain junk too, at every step.
        handshake.receive({}, datagram);
        handshake.update({});
        return sent.datagrams.back();
    };
    const net::Bytes initiate = reply(encode(net::CookieOffer{net::decode_hello(reply({}))->nonce}));
    net::NoiseHandshake noise(net::NoiseHandshake::Role::responder, transcript_setup()->config.key, {5});
    noise.read(net::decode_noise_datagram<DatagramType::initiate>(initiate)->message);
    const net::Bytes third = reply(encode(net::Respond{{}, *noise.write(payload)}));
    const auto finish = net::decode_noise_datagram<DatagramType::finish>(third);
    if (!finish || !noise.read(finish->message)) return;
    net::DatagramBuffer buffer;
    reply(net::SecureLink(net::SecureLink::Side::server, noise.split(), 0)
              .seal(DatagramType::join_response, verdict, buffer));
}

void read_as_text(net::ByteView bytes) {
    const std::string text(bytes.begin(), bytes.end());
    if (line_problem(clean_line(text, max_name_characters), max_name_characters)) std::abort();
    try {
        net::parse_address(text);
    } catch (const std::invalid_argument& refusal) {
        if (*refusal.what() == '\0') std::abort();
    }
}

void fuzz(std::uint8_t reader, net::ByteView bytes) {
    static ServerEnd server;
    const std::size_t split = std::min<std::size_t>(bytes.size(), reader < 128 ? 7 : 39);  // With a share.
    net::Bytes padded(bytes.begin(), bytes.end());
    padded.resize(net::max_datagram_bytes);
    Stranger stranger(reader < 128 ? transcript_setup() : setup_with_password());
    switch (reader % 8) {
        case 0: stranger.ask(bytes); break;
        case 1: stranger.ask(padded); break;
        case 2: stranger.ask(encode(net::Initiate{stranger.cookie(), bytes})); break;
        case 3: stranger.join_with(bytes); break;
        case 4: answer_a_client(reader < 128 ? "" : "secret", bytes.first(split), bytes.subspan(split)); break;
        case 5: server.worker.receive({}, {}, bytes); break;
        case 6: protocol::decode_status_reply(bytes); break;
        default: read_as_text(bytes);
    }
}

}  // namespace
}  // namespace scrump::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0 && size <= 1000) scrump::test::fuzz(data[0], {data + 1, size - 1});
    return 0;
}
