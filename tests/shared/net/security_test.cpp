#include <gtest/gtest.h>

#include "shared/net/handshake_datagrams.hpp"
#include "shared/net/secure_link.hpp"

namespace scrump::net {
namespace {

using Outcome = SecureLink::Outcome;

TEST(Noise, BothSidesLearnEachOthersKeyAndDamagedMessagesChangeNothing) {
    const KeyPair client_key = KeyPair::from_secret({0, 1});
    const KeyPair server_key = KeyPair::from_secret({0, 2});
    NoiseHandshake client(NoiseHandshake::Role::initiator, client_key, {0, 3});
    NoiseHandshake server(NoiseHandshake::Role::responder, server_key, {0, 4});
    const Bytes payload{1, 2, 3};
    ASSERT_EQ(server.read(*client.write(payload)), payload);
    for (auto [writer, reader] : {std::pair{&server, &client}, {&client, &server}}) {
        const Bytes message = *writer->write(payload);
        for (std::size_t index = 0; index < message.size(); ++index) {
            Bytes damaged = message;
            damaged[index] ^= 1;
            EXPECT_FALSE(reader->read(damaged)) << index;
            EXPECT_FALSE(reader->read(ByteView{message}.first(index))) << index;
        }
        ASSERT_EQ(reader->read(message), payload);
    }
    EXPECT_EQ(client.remote_identity(), server_key.public_key);
    EXPECT_EQ(server.remote_identity(), client_key.public_key);
    EXPECT_EQ(client.split().send, server.split().receive);
    EXPECT_NE(client.split().send, client.split().receive);
}

TEST(Noise, RefusesAKeyThatGivesNoSecret) {
    NoiseHandshake server(NoiseHandshake::Role::responder, KeyPair::from_secret({0, 2}), {0, 4});
    ASSERT_TRUE(server.read(Bytes(32, 0)));
    EXPECT_FALSE(server.write({}));
}

class Sealed : public testing::Test {
protected:
    Bytes seal() {
        const ByteView datagram = client.seal(DatagramType{16}, Bytes{7, 8, 9}, buffer);
        return {datagram.begin(), datagram.end()};
    }
    Outcome open(const Bytes& datagram) { return server.open(datagram, buffer).outcome; }

    DatagramBuffer buffer{};
    SecureLink client{SecureLink::Side::client, {{1}, {2}}, 0};
    SecureLink server{SecureLink::Side::server, {{2}, {1}}, 0};
};

TEST_F(Sealed, EachDatagramCountsOnceInAnyOrderWithinTheWindow) {
    std::vector<Bytes> sent(70);
    for (Bytes& datagram : sent) datagram = seal();
    EXPECT_EQ(open(sent[69]), Outcome::newest);
    EXPECT_EQ(open(sent[69]), Outcome::replayed);
    EXPECT_EQ(open(sent[6]), Outcome::reordered);
    EXPECT_EQ(open(sent[6]), Outcome::replayed);
    EXPECT_EQ(open(sent[5]), Outcome::replayed);
}

TEST_F(Sealed, AForgeryIsRefusedAndDoesNotMoveTheWindow) {
    const Bytes datagram = seal();
    for (std::size_t bit = 0; bit < datagram.size() * 8; ++bit) {
        Bytes forged = datagram;
        forged[bit / 8] ^= static_cast<std::uint8_t>(1 << bit % 8);
        EXPECT_FALSE(server.open(forged, buffer).ok()) << bit;
    }
    EXPECT_EQ(open(datagram), Outcome::newest);
}

TEST_F(Sealed, ADatagramCannotBeReplayedWhenItsShortCounterComesRoundAgain) {
    const Bytes first = seal();
    for (int count = 1; count < 65536; ++count) {
        const Bytes datagram = seal();
        ASSERT_TRUE(count % 1000 != 0 || open(datagram) == Outcome::newest);
    }
    EXPECT_EQ(open(first), Outcome::forged);
    EXPECT_EQ(open(seal()), Outcome::newest);
}

TEST_F(Sealed, NothingLongerThanADatagramCanBeSent) {
    EXPECT_EQ(client.seal(DatagramType{16}, Bytes(max_plain_bytes), buffer).size(), 1200U - relay_header_bytes);
    EXPECT_THROW(client.seal(DatagramType{16}, Bytes(max_plain_bytes + 1), buffer), std::length_error);
}

}  // namespace
}  // namespace scrump::net
