#pragma once

#include <cstdlib>
#include <deque>
#include <utility>

#include "shared/directory/datagrams.hpp"
#include "shared/directory/messages.hpp"
#include "shared/net/byte_stream.hpp"

/// A fuzzer's input is a row of steps: who acts, what they do, the tenths of a second since the last, a one-byte length
/// in words of four bytes, and that much data.
namespace scrump::test {

struct Step {
    std::uint8_t who = 0;
    std::uint8_t what = 0;
    net::Duration after{};
    net::Bytes data;
};

inline std::vector<Step> read_steps(net::ByteView input) {
    constexpr std::size_t max_steps = 32;
    std::vector<Step> steps;
    net::ByteReader reader(input);
    while (steps.size() < max_steps) {
        Step step{reader.take<std::uint8_t>(), reader.take<std::uint8_t>(),
                  std::chrono::milliseconds{100} * reader.take<std::uint8_t>()};
        const std::size_t length = 4 * std::size_t{reader.take<std::uint8_t>()};
        const net::ByteView data = reader.take_bytes(std::min(length, reader.rest().size()));
        if (!reader.ok()) break;
        step.data.assign(data.begin(), data.end());
        steps.push_back(std::move(step));
    }
    return steps;
}

/// Keeps what a core sends, and stops the run if that is too long.
struct Outbox final : net::DatagramSink {
    void send(const net::Route& route, net::ByteView datagram) override {
        if (datagram.size() > net::max_datagram_bytes || route.peer.ticket != 0) std::abort();
        sent.emplace_back(route.peer, net::Bytes(datagram.begin(), datagram.end()));
    }

    std::deque<std::pair<net::Endpoint, net::Bytes>> sent;
};

/// `message` as it is encoded, with the step's data laid over it by exclusive or. Few changes give a message that is
/// nearly right, which a fuzzer would be long in finding by itself.
inline std::optional<directory::Message> mutated(const directory::Message& message, const Step& step) {
    net::Bytes bytes = encode(message);
    bytes.resize(std::max(bytes.size(), step.data.size()));
    for (std::size_t index = 0; index < step.data.size(); ++index) bytes[index] ^= step.data[index];
    return directory::decode_message(bytes);
}

}  // namespace scrump::test
