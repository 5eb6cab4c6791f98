#include <gtest/gtest.h>

#include "client/core/handshake.hpp"
#include "schemas/handshake_generated.h"
#include "shared/net/byte_stream.hpp"
#include "shared/net/flatbuffer.hpp"
#include "shared/protocol/version.hpp"

namespace scrump::test {
namespace {

/// A server that does not know the password, and lets the client in whatever it says.
class Impostor : public testing::Test, public net::DatagramSink {
protected:
    void send(const net::Route& /*route*/, net::ByteView datagram) override {
        last_.assign(datagram.begin(), datagram.end());
    }

    /// Returns the payload of the client's third message.
    net::Bytes shake_hands() {
        client.update({});
        reply(encode(net::CookieOffer{net::decode_hello(last_)->nonce}));
        noise.read(net::decode_noise_datagram<net::DatagramType::initiate>(last_)->message);
        net::Bytes payload = protocol::write_server_version(protocol::own_version(), true);
        net::put(payload, net::PasswordProof(net::PasswordProof::Side::server, "a guess", noise.hash(), {6}).share());
        reply(encode(net::Respond{{}, *noise.write(payload)}));
        return noise.read(net::decode_noise_datagram<net::DatagramType::finish>(last_)->message).value();
    }

    void admit_with_proof(const net::Bytes& proof) {
        flatbuffers::FlatBufferBuilder builder;
        const net::ByteView verdict =
            net::finish(builder, wire::CreateJoinResponseDirect(builder, 0, "", 1, 0, &proof));
        net::DatagramBuffer buffer;
        reply(net::SecureLink(net::SecureLink::Side::server, noise.split(), 0)
                  .seal(net::DatagramType::join_response, verdict, buffer));
    }

    const std::string password = "the real password";
    net::NoiseHandshake noise{net::NoiseHandshake::Role::responder, net::KeyPair::from_secret({2}), {5}};
    client::Handshake client{
        {.key = net::KeyPair::from_secret({1}), .name = "Ash", .password = password}, {}, *this, {}};

private:
    void reply(net::ByteView datagram) {
        client.receive({}, datagram);
        client.update({});
    }

    net::Bytes last_;
};

TEST_F(Impostor, IsNotToldThePasswordAndCannotPassWithNoProof) {
    const net::Bytes request = shake_hands();
    EXPECT_TRUE(std::ranges::search(request, net::bytes_of(password)).empty());
    admit_with_proof({});
    EXPECT_FALSE(client.admitted());
    EXPECT_EQ(client.failure().value().reason, protocol::Reason::password_not_proven);
}

TEST_F(Impostor, CannotPassWithTheClientsOwnProof) {
    const net::Bytes request = shake_hands();
    const net::ByteView proof = net::span_of(net::verified<wire::JoinRequest>(request)->password_proof());
    admit_with_proof({proof.begin(), proof.end()});
    EXPECT_EQ(client.failure().value().reason, protocol::Reason::password_not_proven);
}

}  // namespace
}  // namespace scrump::test
