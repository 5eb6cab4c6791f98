#include <array>

#include "shared/platform/socket_driver.hpp"

namespace scrump::platform {
namespace {

namespace asio = boost::asio;
using asio::ip::udp;

/// Asio has no call that sends several datagrams, so nothing is gained by holding them back.
class UnbatchedSends final : public BatchDriver {
public:
    explicit UnbatchedSends(net::DatagramSink& socket) : socket_(socket) {}

    void send(const net::Route& route, net::ByteView datagram) override { socket_.send(route, datagram); }
    void flush() override {}

private:
    net::DatagramSink& socket_;
};

class PortableDriver final : public SocketDriver {
public:
    PortableDriver(udp::socket& socket, bool v6) : socket_(socket), v6_(v6) { socket_.non_blocking(true); }

    void send(const net::Route& route, net::ByteView datagram) override {
        const net::Endpoint& peer = route.peer;
        if (datagram.size() > net::max_datagram_bytes || (!v6_ && !peer.ip.is_v4())) return;
        // Not every system lets an IPv6 socket take an IPv4 address that is not mapped.
        const asio::ip::address address = v6_ ? asio::ip::address_v6{peer.ip.bytes, peer.scope} : net::to_asio(peer.ip);
        boost::system::error_code refusal;
        socket_.send_to(asio::buffer(datagram.data(), datagram.size()), {address, peer.port}, 0, refusal);
        if (refusal) count_refused_sends(1);
    }

    std::size_t receive(const UdpSocket::Receiver& receiver, std::size_t limit) override {
        // The spare byte shows up a datagram that is too long, on a system that cuts it without a word.
        std::array<std::uint8_t, net::max_datagram_bytes + 1> bytes{};
        std::size_t total = 0;
        for (std::size_t tries = 0; tries < limit; ++tries) {
            udp::endpoint peer;
            boost::system::error_code error;
            const std::size_t size = socket_.receive_from(asio::buffer(bytes), peer, 0, error);
            // Windows reports here that an earlier datagram found a closed port.
            if (error == asio::error::connection_reset || error == asio::error::connection_refused) continue;
            const bool too_long = size > net::max_datagram_bytes || error == asio::error::message_size;
            if (error && !too_long) break;
            receiver({from_asio(peer)}, net::ByteView{bytes}.first(too_long ? 0 : size));
            ++total;
        }
        return total;
    }

    std::unique_ptr<BatchDriver> make_batch() override { return std::make_unique<UnbatchedSends>(*this); }

    int receive_buffer_bytes() const override {
        udp::socket::receive_buffer_size size;
        socket_.get_option(size);
        return size.value();
    }

    // Asio has no call for any of these.
    void track_local() override {}
    bool share_port() override { return false; }
    bool steer_by_connection_id() override { return false; }
    std::uint64_t kernel_drops() const override { return 0; }

private:
    udp::socket& socket_;
    bool v6_;
};

}  // namespace

std::unique_ptr<SocketDriver> make_portable_driver(udp::socket& socket, bool v6) {
    return std::make_unique<PortableDriver>(socket, v6);
}

}  // namespace scrump::platform
