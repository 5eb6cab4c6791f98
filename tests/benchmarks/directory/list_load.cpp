#include <fmt/format.h>

#include "client/core/server_list.hpp"
#include "tests/benchmarks/directory/loads.hpp"
#include "tests/benchmarks/directory/stand_ins.hpp"

namespace scrump::test {
namespace {

using namespace std::chrono_literals;

constexpr auto round_trip = 50ms;
constexpr auto refresh_interval = 4s;

/// Holds back all that the browser sends, which makes the round trip, and notes when its handshake ended.
class SlowLink final : public net::DatagramSink {
public:
    void send(const net::Route& route, net::ByteView datagram) override {
        const bool is_last_of_handshake = net::DatagramType{datagram[0]} == net::DatagramType::finish;
        if (is_last_of_handshake && !shaken_at) shaken_at = platform::now();
        held_.push_back({platform::now() + round_trip, route, {datagram.begin(), datagram.end()}});
    }

    void release(net::Time now, net::DatagramSink& out) {
        for (; !held_.empty() && held_.front().due <= now; held_.pop_front())
            out.send(held_.front().route, held_.front().bytes);
    }

    std::optional<net::Time> shaken_at;

private:
    struct Held {
        net::Time due;
        net::Route route;
        net::Bytes bytes;
    };
    std::deque<Held> held_;
};

double round_trips(net::Duration time) { return std::chrono::duration<double>(time) / round_trip; }

void browse(StandIns& stand_ins, const net::Endpoint& directory) {
    platform::UdpSocket socket(stand_ins.loop(), {.bind = directory.ip});
    SlowLink link;
    const net::Time start = platform::now();
    client::ServerList list({directory}, net::random_secret(), link, start);
    std::optional<net::Time> first_page_at;
    stand_ins.run_while([&](net::Time now) {
        socket.receive(
            [&](const net::Route& route, net::ByteView datagram) { list.receive(now, route.peer, datagram); });
        list.update(now);
        link.release(now, socket);
        if (!first_page_at && !list.listings().empty()) first_page_at = platform::now();
        return !list.is_done();
    });
    if (!first_page_at) throw std::runtime_error("the browser got no page: " + std::string(explain(list.problem())));
    fmt::print(R"({{"listed": {}, "round_trips_after_handshake": {:.2f}, "round_trips_in_all": {:.2f}, )"
               R"("whole_list_seconds": {:.2f}}})"
               "\n",
               list.listings().size(), round_trips(*first_page_at - link.shaken_at.value()),
               round_trips(*first_page_at - start), std::chrono::duration<double>(platform::now() - start).count());
    std::fflush(stdout);
}

}  // namespace

void load_list(const net::Endpoint& directory, int servers, std::chrono::seconds length) {
    StandIns stand_ins(directory);
    for (int count = 0; count < servers; ++count) stand_ins.add_host(refresh_interval);
    stand_ins.run_until_all_are_accepted();
    browse(stand_ins, directory);
    const net::Time end = platform::now() + length;
    stand_ins.run_while([&](net::Time now) { return now < end; });
}

}  // namespace scrump::test
