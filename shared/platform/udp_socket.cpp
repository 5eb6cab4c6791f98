#include "shared/platform/udp_socket.hpp"

#include <linux/filter.h>
#include <linux/sock_diag.h>

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/ip/v6_only.hpp>

#include "shared/platform/native_datagrams.hpp"

namespace scrump::platform {

namespace asio = boost::asio;
using asio::ip::udp;

namespace {

template <typename Value>
bool set_native_option(NativeSocket socket, int level, int name, const Value& value) {
    return setsockopt(socket.handle, level, name, &value, sizeof value) == 0;
}

udp::endpoint to_asio(const net::Ip& ip, std::uint16_t port) {
    const asio::ip::address_v6 v6{ip.bytes};
    if (ip.is_v4()) return {asio::ip::make_address_v4(asio::ip::v4_mapped, v6), port};
    return {v6, port};
}

/// Opens `socket`, and returns the address to bind it to.
net::Ip open(udp::socket& socket, const SocketOptions& options, boost::system::error_code& error) {
    const net::Ip wanted = options.bind.value_or(net::Ip{});
    error = socket.open(wanted.is_v4() ? udp::v4() : udp::v6(), error);
    if (!error && !wanted.is_v4()) error = socket.set_option(asio::ip::v6_only(false), error);
    if (!error || options.bind) return wanted;

    socket = udp::socket{socket.get_executor()};  // This host has no IPv6.
    error = socket.open(udp::v4(), error);
    return net::Ip::v4(0, 0, 0, 0);
}

}  // namespace

struct UdpSocket::Asio {
    udp::socket socket;
    NativeSocket native;
};

UdpSocket::UdpSocket(EventLoop& loop, const SocketOptions& options)
    : asio_(std::make_unique<Asio>(udp::socket{loop.context()})) {
    udp::socket& socket = asio_->socket;
    boost::system::error_code error;
    const net::Ip ip = open(socket, options, error);
    if (error) throw std::runtime_error("cannot open a UDP socket: " + error.message());

    const NativeSocket native = asio_->native = {socket.native_handle(), !ip.is_v4()};
    if (options.broadcast) socket.set_option(asio::socket_base::broadcast(true));
    if (options.share_port) set_native_option(native, SOL_SOCKET, SO_REUSEPORT, 1);
    if (options.receive_buffer > 0) {
        set_native_option(native, SOL_SOCKET, SO_RCVBUF, options.receive_buffer);
        set_native_option(native, SOL_SOCKET, SO_SNDBUF, std::max(options.receive_buffer, 1 << 20));
    }
    if (options.track_local && (ip == net::Ip{} || ip == net::Ip::v4(0, 0, 0, 0))) {
        set_native_option(native, native.v6 ? IPPROTO_IPV6 : IPPROTO_IP, native.v6 ? IPV6_RECVPKTINFO : IP_PKTINFO, 1);
    }
    if (socket.bind(to_asio(ip, options.port), error)) {
        const std::string where = options.bind ? " of " + net::to_string(ip) : "";
        throw std::runtime_error("cannot listen on UDP port " + std::to_string(options.port) + where + ": " +
                                 error.message());
    }
}

UdpSocket::~UdpSocket() = default;

void UdpSocket::send(const net::Route& route, net::ByteView datagram) {
    // Thousands of bots share a thread, and a batch for each of their sockets would crowd the cache.
    thread_local const auto batch = std::make_unique<NativeBatch>();
    batch->add(asio_->native, route, datagram);
    batch->send(asio_->native);
}

std::size_t UdpSocket::receive(const Receiver& receiver, std::size_t limit) {
    thread_local const auto batch = std::make_unique<NativeBatch>();
    std::size_t total = 0;
    do {
        batch->receive(asio_->native);
        for (std::size_t index = 0; index < batch->size(); ++index) receiver(batch->route(index), batch->bytes(index));
        total += batch->size();
    } while (batch->size() == NativeBatch::capacity && total < limit);
    return total;
}

void UdpSocket::when_readable(std::function<void()> handler) {
    asio_->socket.async_wait(udp::socket::wait_read, [handler = std::move(handler)](boost::system::error_code error) {
        if (!error) handler();
    });
}

bool UdpSocket::steer_by_connection_id() {
    // Classic BPF, which needs no privilege. It sees the UDP payload and returns a place in the group.
    std::array<sock_filter, 5> steps{{
        BPF_STMT(BPF_LD | BPF_B | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, static_cast<unsigned>(net::DatagramType::first_of_connection), 1, 0),
        BPF_STMT(BPF_RET | BPF_K, 0),
        BPF_STMT(BPF_LD | BPF_B | BPF_ABS, 1),
        BPF_STMT(BPF_RET | BPF_A, 0),
    }};
    return set_native_option(asio_->native, SOL_SOCKET, SO_ATTACH_REUSEPORT_CBPF,
                             sock_fprog{steps.size(), steps.data()});
}

void UdpSocket::share_port() { set_native_option(asio_->native, SOL_SOCKET, SO_REUSEPORT, 1); }

net::Endpoint UdpSocket::local_endpoint() const { return from_native(asio_->socket.local_endpoint().data()); }

int UdpSocket::receive_buffer_bytes() const {
    int bytes = 0;
    socklen_t length = sizeof bytes;
    getsockopt(asio_->native.handle, SOL_SOCKET, SO_RCVBUF, &bytes, &length);  // Asio's version halves it.
    return bytes;
}

std::uint64_t UdpSocket::kernel_drops() const {
    std::array<std::uint32_t, SK_MEMINFO_VARS> memory{};
    socklen_t length = sizeof memory;
    getsockopt(asio_->native.handle, SOL_SOCKET, SO_MEMINFO, memory.data(), &length);
    return memory[SK_MEMINFO_DROPS];
}

struct SendBatch::Pending : NativeBatch {};

SendBatch::SendBatch(UdpSocket& socket) : socket_(socket), pending_(std::make_unique<Pending>()) {}
SendBatch::~SendBatch() = default;

void SendBatch::send(const net::Route& route, net::ByteView datagram) {
    pending_->add(socket_.asio_->native, route, datagram);
    if (pending_->size() == NativeBatch::capacity) flush();
}

void SendBatch::flush() { pending_->send(socket_.asio_->native); }

std::vector<net::Endpoint> resolve(const net::Address& address) {
    asio::io_context context;
    boost::system::error_code error;
    // Not the default flags: those hide loopback addresses on a host that has no other.
    const auto results = udp::resolver{context}.resolve(address.host, std::to_string(address.port),
                                                        udp::resolver::numeric_service, error);
    if (error) throw std::runtime_error("cannot find the host " + address.host + ": " + error.message());
    std::vector<net::Endpoint> endpoints;
    for (const auto& result : results) endpoints.push_back(from_native(result.endpoint().data()));
    return endpoints;
}

}  // namespace scrump::platform
