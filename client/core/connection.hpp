#pragma once

#include "client/core/handshake.hpp"
#include "schemas/connection_generated.h"
#include "shared/net/reliable_channel.hpp"
#include "shared/protocol/input_coding.hpp"
#include "shared/protocol/message.hpp"

namespace scrump::client {

/// The client's end of a connection: its datagrams and the reliable channel. It knows nothing of the game.
class Connection {
public:
    Connection(const Admitted& admitted, std::uint16_t first_sequence, net::DatagramSink& out, net::Time now);

    /// The snapshot, if it was one; good until the next call. Follow it with `next_message` until that is null.
    const wire::Snapshot* receive(net::Time now, net::ByteView datagram);
    const wire::Message* next_message();

    void send_input(const protocol::InputPacket& packet);
    /// An acknowledgement or a chunk, if the reliable channel has either.
    void send_reliable(net::Time now);
    /// `make_body` is given a builder, and returns the offset of one of `wire::Body`'s tables.
    template <typename MakeBody>
    void send_message(MakeBody make_body) {
        builder_.Clear();
        queue(protocol::finish_message(builder_, make_body(builder_)));
    }

    /// Tells the server that we are going. Only the first call counts.
    void end(protocol::Ending ending);
    const std::optional<protocol::Ending>& ending() const { return ending_; }

    net::Time last_heard() const { return last_heard_; }
    net::Duration round_trip() const { return round_trip_; }
    void note_round_trip(net::Duration sample);

private:
    void on_control(const wire::Control& control);
    void queue(net::ByteView message);
    void send(net::DatagramType type, net::ByteView plain);

    net::SecureLink link_;
    net::DatagramSink& out_;
    net::Time last_heard_;
    net::Duration round_trip_;
    std::optional<protocol::Ending> ending_;
    flatbuffers::FlatBufferBuilder builder_;
    net::ReliableChannel reliable_;
    net::DatagramBuffer opened_{};
};

}  // namespace scrump::client
