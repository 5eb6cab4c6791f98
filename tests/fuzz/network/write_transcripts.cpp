// write_transcripts TO_CLIENT TO_SERVER: records a short connection, which scripts/fuzz gives the fuzzers as their
// seeds.

#include <fstream>
#include <iostream>

#include "tests/fuzz/network/transcript.hpp"

namespace scrump::test {
namespace {

using namespace std::chrono_literals;

class Wiretap {
public:
    explicit Wiretap(net::SecureLink::Side receiver) : link_(known_link(receiver)) {}

    void record(net::Time now, net::ByteView datagram) {
        net::DatagramBuffer buffer;
        const auto opened = link_.open(datagram, buffer);
        append_record(transcript_, {opened.type, now - std::exchange(last_, now), opened.plain});
    }

    bool save(const char* path) const {
        std::ofstream file(path, std::ios::binary);
        return !!file.write(reinterpret_cast<const char*>(transcript_.data()), std::ssize(transcript_));
    }

private:
    net::SecureLink link_;
    net::Time last_;
    net::Bytes transcript_;
};

bool write_transcripts(const char* to_client_path, const char* to_server_path) {
    ClientEnd client;
    ServerEnd server;
    Wiretap to_client(net::SecureLink::Side::client);
    Wiretap to_server(net::SecureLink::Side::server);
    for (net::Time now; now < net::Time{2200ms}; now += 1ms) {
        if (now == net::Time{500ms}) {
            client.game.connection().send_message(
                [](auto& builder) { return wire::CreateChatDirect(builder, "Привет"); });
        }
        if (now == net::Time{2100ms}) server.worker.command(now, server::Kick{{}, {protocol::Reason::kicked, "bye"}});
        client.game.update(now, [] { return Buttons{}.with(Button::left); }, client.observer);
        for (const net::Bytes& datagram : std::exchange(client.sent.datagrams, {})) {
            to_server.record(now, datagram);
            server.worker.receive(now, {}, datagram);
        }
        server.worker.update(now);
        for (const net::Bytes& datagram : std::exchange(server.sent.datagrams, {})) {
            to_client.record(now, datagram);
            client.game.receive(now, datagram, client.observer);
        }
    }
    return to_client.save(to_client_path) && to_server.save(to_server_path);
}

}  // namespace
}  // namespace scrump::test

int main(int argc, char** argv) {
    if (argc == 3 && scrump::test::write_transcripts(argv[1], argv[2])) return 0;
    std::cerr << "Usage: write_transcripts TO_CLIENT TO_SERVER, both files that can be written\n";
    return 2;
}
