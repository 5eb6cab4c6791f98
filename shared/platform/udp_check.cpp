#include "shared/platform/udp_check.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <utility>

#include "shared/net/asio_address.hpp"

namespace scrump::platform {

namespace errors = boost::asio::error;

struct UdpCheck::Asio {
    net::Endpoint peer;
    boost::asio::io_context context;
    boost::asio::ip::tcp::socket tcp{context};
    boost::asio::ip::udp::socket udp{context};
    std::array<std::uint8_t, net::max_datagram_bytes> answer{};
    bool tcp_got_through = false;
    bool udp_got_through = false;
    bool udp_is_forbidden = false;
    bool tcp_was_tried = false;

    /// A refusal is reported by whichever call comes next.
    void note_udp(boost::system::error_code error, bool answered) {
        if (answered || error == errors::connection_refused || error == errors::connection_reset)
            udp_got_through = true;
        if (error == errors::no_permission || error == errors::access_denied) udp_is_forbidden = true;
    }
};

UdpCheck::UdpCheck(const net::Endpoint& peer) : asio_(std::make_unique<Asio>()) {
    Asio& state = *asio_;
    state.peer = peer;
    // Only a connected socket is told of a refusal.
    boost::system::error_code error;
    if (state.udp.connect({net::to_asio(peer.ip), peer.port}, error)) return;
    state.udp.non_blocking(true);
    state.udp.async_receive(boost::asio::buffer(state.answer), [&state](boost::system::error_code result, std::size_t) {
        state.note_udp(result, !result);
    });
}

UdpCheck::~UdpCheck() = default;

void UdpCheck::try_udp(net::ByteView datagram) {
    if (asio_->udp_got_through) return;
    boost::system::error_code error;
    asio_->udp.send(boost::asio::buffer(datagram.data(), datagram.size()), 0, error);
    asio_->note_udp(error, false);
}

void UdpCheck::try_tcp() {
    Asio& state = *asio_;
    if (std::exchange(state.tcp_was_tried, true)) return;
    state.tcp.async_connect({net::to_asio(state.peer.ip), state.peer.port}, [&state](boost::system::error_code error) {
        state.tcp_got_through = !error || error == errors::connection_refused;
    });
}

bool UdpCheck::seems_blocked() {
    asio_->context.restart();
    asio_->context.poll();
    return asio_->udp_is_forbidden || (asio_->tcp_got_through && !asio_->udp_got_through);
}

}  // namespace scrump::platform
