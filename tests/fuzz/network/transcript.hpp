#pragma once

#include "client/core/client_game.hpp"
#include "server/rooms/worker.hpp"

/// A transcript is one direction of a connection in plain text: for each datagram its type, the
/// milliseconds since the last, a 16-bit length, and the FlatBuffer. Playing one to a real client or
/// server gets a fuzzer past the encryption.
namespace scrump::test {

struct Record {
    net::DatagramType type{};
    net::Duration after{};
    net::ByteView plain;
};

std::vector<Record> read_transcript(net::ByteView transcript);
void append_record(net::Bytes& transcript, const Record& record);

struct SentDatagrams final : net::DatagramSink {
    void send(const net::Route& /*route*/, net::ByteView datagram) override;

    std::vector<net::Bytes> datagrams;
};

/// An end of a connection whose keys everyone knows.
net::SecureLink known_link(net::SecureLink::Side side);
/// A small orchard with one of everything.
std::shared_ptr<const server::Setup> make_transcript_setup(const std::string& password);
/// One with no password.
const std::shared_ptr<const server::Setup>& transcript_setup();

struct ClientEnd {
    ClientEnd();
    /// Also draws, as a desktop client would.
    void play(net::ByteView transcript);

    net::Time now;
    SentDatagrams sent;
    client::LevelLibrary levels;
    client::ClientStats stats;
    client::ClientObserver observer;
    client::ClientGame game;
};

struct ServerEnd {
    ServerEnd();
    void play(net::ByteView transcript);

    net::Time now;
    SentDatagrams sent;
    server::Worker worker;
};

}  // namespace scrump::test
