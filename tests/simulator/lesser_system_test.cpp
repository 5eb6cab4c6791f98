#include <gtest/gtest.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>

#include "client/online/online_client.hpp"
#include "tests/simulator/loopback_host.hpp"
#include "tests/simulator/scenarios.hpp"
#include "tests/support/socket_kinds.hpp"

namespace {

std::atomic<bool> lacks_ipv6 = false;
std::atomic<bool> lacks_steering = false;
/// The server's threads find no room to send, while the test's own thread does.
std::atomic<bool> server_lacks_buffers = false;
thread_local bool is_the_tests_thread = false;
std::atomic<std::uint64_t> refusals = 0;

bool refuses_send() {
    const bool refuses = server_lacks_buffers && !is_the_tests_thread;
    if (refuses) ++refusals;
    return refuses;
}

int refuse(int error) {
    errno = error;
    return -1;
}

}  // namespace

// These stand in for the C library's, so that a test can answer as a lesser kernel does.
extern "C" int socket(int domain, int type, int protocol) noexcept {
    if (lacks_ipv6 && domain == AF_INET6) return refuse(EAFNOSUPPORT);
    return static_cast<int>(syscall(SYS_socket, domain, type, protocol));
}

extern "C" int setsockopt(int handle, int level, int name, const void* value, socklen_t length) noexcept {
    if (lacks_steering && level == SOL_SOCKET && name == SO_ATTACH_REUSEPORT_CBPF) return refuse(ENOPROTOOPT);
    return static_cast<int>(syscall(SYS_setsockopt, handle, level, name, value, length));
}

extern "C" int sendmmsg(int handle, mmsghdr* messages, unsigned count, int flags) {
    if (refuses_send()) return refuse(EAGAIN);
    return static_cast<int>(syscall(SYS_sendmmsg, handle, messages, count, flags));
}

extern "C" ssize_t sendto(int handle, const void* bytes, size_t size, int flags, const sockaddr* to, socklen_t length) {
    if (refuses_send()) return refuse(EAGAIN);
    return syscall(SYS_sendto, handle, bytes, size, flags, to, length);
}

namespace scrump::test {
namespace {

class LesserSystem : public testing::TestWithParam<platform::SocketKind> {
protected:
    ~LesserSystem() override { lacks_ipv6 = lacks_steering = server_lacks_buffers = false; }
};

INSTANTIATE_TEST_SUITE_P(, LesserSystem, socket_kinds(), socket_kind_name);

TEST_P(LesserSystem, WithoutIpv6ServerAndClientFallBackToIpv4) {
    lacks_ipv6 = true;
    const server::GameServer server(setup_from(config_for(empty_yard())), {.port = 0, .socket_kind = GetParam()}, {},
                                    [](const auto&) {});
    EXPECT_TRUE(server.grant().endpoint.ip.is_v4());

    // What "localhost" often resolves to.
    const std::uint16_t port = server.grant().endpoint.port;
    platform::EventLoop loop;
    client::LevelLibrary levels;
    client::OnlineClient online(loop, {{*net::parse_ip("::1"), port}, {loopback, port}},
                                {.key = net::KeyPair::from_secret({0, 1}), .name = "a"}, levels, {}, GetParam());
    platform::Timer timer(loop, [&] { loop.stop(); });
    while (online.client().state() < client::ClientState::playing) {
        online.receive(platform::now());
        online.update(platform::now(), [] { return Buttons{}; });
        timer.set(platform::now() + 1ms);
        loop.run();
    }
    EXPECT_EQ(online.client().state(), client::ClientState::playing);
}

TEST_P(LesserSystem, TheServerCountsEachSendThatIsRefused) {
    is_the_tests_thread = true;
    refusals = 0;
    LoopbackHost host(config_for(empty_yard()), {.socket_kind = GetParam()});
    Testbed bed(host, 1);
    const client::ClientStats& stats = bed.add_player().client().stats();
    ASSERT_TRUE(bed.run_until_all_play());
    EXPECT_EQ(host.report().counters.refused_sends, 0U);

    server_lacks_buffers = true;
    ASSERT_TRUE(bed.run_until([] { return refusals >= 5; }));
    server_lacks_buffers = false;
    ASSERT_TRUE(bed.run_until([&] { return stats.snapshots_lost >= 5; }));
    EXPECT_EQ(host.report().counters.refused_sends, refusals);
}

TEST_P(LesserSystem, WithoutSteeringOneThreadServesEveryRoom) {
    lacks_steering = true;
    server::ServerConfig config = config_for(empty_yard());
    config.rooms[0].count = 3;
    LoopbackHost host(config, {.threads = 3, .socket_kind = GetParam()});
    EXPECT_EQ(host.grant().threads, 1);
    EXPECT_EQ(host.grant().sockets, 1);

    Testbed bed(host, 1);
    for (int room = 0; room < 3; ++room) bed.add_player({}, {.room = room});
    ASSERT_TRUE(bed.run_until_all_play());
    host.command(server::ShutDown{});
    ASSERT_TRUE(bed.run_until([&] { return bed.players[2]->is(client::ClientState::ended); }));
    EXPECT_EQ(bed.players[2]->client().ending().reason, protocol::Reason::shutting_down);
}

}  // namespace
}  // namespace scrump::test
