#include "client/core/connection.hpp"

#include <algorithm>

#include "shared/protocol/datagram_types.hpp"

namespace scrump::client {
namespace {

constexpr std::size_t max_backlog_bytes = 64 * 1024;
/// The server is slow to repeat a challenge, and sends nothing else to this address meanwhile.
constexpr int echo_copies = 2;

bool is_for_a_client(const wire::Message& message) {
    const wire::Body kind = message.body_type();
    const bool exists = message.body() != nullptr && kind != wire::Body::NONE && kind <= wire::Body::MAX;
    return exists && kind != wire::Body::MapRequest && kind != wire::Body::Ready;
}

}  // namespace

Connection::Connection(const Admitted& admitted, std::uint16_t first_sequence, net::DatagramSink& out, net::Time now)
    : link_(admitted.link),
      out_(out),
      last_heard_(now),
      round_trip_(admitted.round_trip),
      reliable_(first_sequence, net::ReliableChannel::max_message_bytes) {}

const wire::Snapshot* Connection::receive(net::Time now, net::ByteView datagram) {
    const auto opened = link_.open(datagram, opened_);
    if (!opened.ok() || ending_) return nullptr;
    last_heard_ = now;
    const auto* control =
        opened.type == protocol::control_datagram ? net::verified<wire::Control>(opened.plain) : nullptr;
    const auto* snapshot =
        opened.type == protocol::snapshot_datagram ? net::verified<wire::Snapshot>(opened.plain) : nullptr;
    if (control != nullptr) {
        on_control(*control);
    } else if (snapshot == nullptr) {
        end({protocol::Reason::protocol_error, "a datagram is malformed"});
    } else if (snapshot->reliable() != nullptr) {
        reliable_.unpack(*snapshot->reliable());
    }
    return snapshot;
}

void Connection::on_control(const wire::Control& control) {
    if (control.reliable() != nullptr) reliable_.unpack(*control.reliable());
    if (control.challenge() != 0) {
        builder_.Clear();
        const net::ByteView echo = net::finish(builder_, wire::CreateControl(builder_, {}, control.challenge()));
        for (int copy = 0; copy < echo_copies; ++copy) send(protocol::control_datagram, echo);
    }
    if (const auto* goodbye = control.goodbye()) {
        ending_ = ending_from_wire(goodbye->reason(), net::text_of(goodbye->detail()));
    }
}

const wire::Message* Connection::next_message() {
    const auto bytes = ending_ ? std::nullopt : reliable_.next_message();
    if (!bytes) return nullptr;
    const auto* message = net::verified<wire::Message>(*bytes);
    if (message != nullptr && is_for_a_client(*message)) return message;
    end({protocol::Reason::protocol_error, "a message is malformed"});
    return nullptr;
}

void Connection::send_input(const protocol::InputPacket& packet) {
    net::BitWriter bits;
    protocol::write_input_packet(bits, packet);
    send(protocol::input_datagram, bits.bytes());
}

void Connection::send_reliable(net::Time now) {
    builder_.Clear();
    const auto reliable = reliable_.pack(builder_, now, round_trip_);
    if (reliable.IsNull()) return;
    send(protocol::control_datagram, net::finish(builder_, wire::CreateControl(builder_, reliable)));
}

void Connection::queue(net::ByteView message) {
    reliable_.send(message);
    if (reliable_.backlog_bytes() > max_backlog_bytes) end({protocol::Reason::too_slow});
}

void Connection::end(protocol::Ending ending) {
    if (ending_) return;
    ending_ = std::move(ending);
    // After a time-out, say nothing: a goodbye that did get through would give up the place.
    if (ending_->reason == protocol::Reason::timed_out) return;
    builder_.Clear();
    const auto goodbye = wire::CreateGoodbye(builder_, static_cast<std::uint8_t>(protocol::Reason::left));
    const net::ByteView plain = net::finish(builder_, wire::CreateControl(builder_, {}, 0, goodbye));
    for (int copy = 0; copy < net::goodbye_copies; ++copy) send(protocol::control_datagram, plain);
}

void Connection::note_round_trip(net::Duration sample) {
    round_trip_ += (std::clamp<net::Duration>(sample, {}, std::chrono::seconds{2}) - round_trip_) / 8;
}

void Connection::send(net::DatagramType type, net::ByteView plain) {
    net::DatagramBuffer sealed;
    out_.send({}, link_.seal(type, plain, sealed));
}

}  // namespace scrump::client
