#include "shared/platform/udp_socket.hpp"

#include <gmock/gmock.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "shared/platform/interfaces.hpp"
#include "tests/support/socket_kinds.hpp"
#include "tests/support/wait_until.hpp"

namespace scrump::platform {
namespace {

class UdpSockets : public testing::TestWithParam<SocketKind> {
protected:
    /// Waits for that many datagrams at `server`.
    std::vector<net::Bytes> received(std::size_t count) {
        std::vector<net::Bytes> datagrams;
        EXPECT_TRUE(test::wait_until([&] {
            server.receive([&](const net::Route& route, net::ByteView bytes) {
                last_route = route;
                datagrams.emplace_back(bytes.begin(), bytes.end());
            });
            return datagrams.size() >= count;
        }));
        return datagrams;
    }

    EventLoop loop;
    UdpSocket server{loop, {.kind = GetParam()}};
    UdpSocket client{loop, {.bind = loopback, .kind = GetParam()}};
    net::Endpoint address{loopback, server.local_endpoint().port};
    net::Route last_route;
};

INSTANTIATE_TEST_SUITE_P(, UdpSockets, test::socket_kinds(), test::socket_kind_name);

TEST_P(UdpSockets, ReportTheReceiveBufferAsItIsAskedFor) {
    EventLoop own_loop;
    const UdpSocket socket(own_loop, {.bind = net::Ip::v4(127, 0, 0, 1), .receive_buffer = 50'000, .kind = GetParam()});
    EXPECT_EQ(socket.receive_buffer_bytes(), 50'000);
}

TEST_P(UdpSockets, OneOnEveryAddressHearsAndAnswersIpv4) {
    client.send({address}, net::Bytes{1});
    EXPECT_THAT(received(1), testing::ElementsAre(net::Bytes{1}));
    EXPECT_EQ(last_route.peer, client.local_endpoint());

    server.send(last_route, net::Bytes{2});
    net::Endpoint answered;
    const auto note = [&](const net::Route& route, net::ByteView) { answered = route.peer; };
    ASSERT_TRUE(test::wait_until([&] { return client.receive(note) > 0; }));
    EXPECT_EQ(answered, address);
}

TEST_P(UdpSockets, ABatchDeliversMoreThanOneSystemCallHolds) {
    std::vector<net::Bytes> sent;
    SendBatch batch(client);
    for (std::uint8_t number = 0; number < 100; ++number) batch.send({address}, sent.emplace_back(1, number));
    batch.flush();
    EXPECT_THAT(received(sent.size()), testing::UnorderedElementsAreArray(sent));
}

TEST_P(UdpSockets, ASendThatTheKernelRefusesIsCountedAndCostsNoOther) {
    const net::Endpoint no_port{loopback, 0};
    client.send({address}, net::Bytes{1});
    EXPECT_EQ(client.refused_sends(), 0U);
    client.send({no_port}, net::Bytes{2});
    EXPECT_EQ(client.refused_sends(), 1U);

    SendBatch batch(client);
    batch.send({no_port}, net::Bytes{3});
    batch.send({address}, net::Bytes{4});
    batch.send({no_port}, net::Bytes{5});
    batch.flush();
    EXPECT_EQ(client.refused_sends(), 3U);
    EXPECT_THAT(received(2), testing::UnorderedElementsAre(net::Bytes{1}, net::Bytes{4}));
}

TEST_P(UdpSockets, ADatagramThatIsTooLongArrivesEmpty) {
    using boost::asio::ip::udp;
    udp::socket stranger(loop.context(), {boost::asio::ip::address_v4::loopback(), 0});
    const net::Bytes longest(net::max_datagram_bytes, 7);
    for (const net::Bytes& bytes : {longest, net::Bytes(longest.size() + 1), net::Bytes(3000)}) {
        stranger.send_to(boost::asio::buffer(bytes), {boost::asio::ip::address_v4::loopback(), address.port});
    }
    EXPECT_THAT(received(3), testing::UnorderedElementsAre(longest, net::Bytes{}, net::Bytes{}));
}

}  // namespace
}  // namespace scrump::platform
