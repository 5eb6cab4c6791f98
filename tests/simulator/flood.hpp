#pragma once

#include <boost/circular_buffer.hpp>

#include "tests/simulator/testbed.hpp"

namespace scrump::test {

/// Junk, cut-off, replayed and handshake datagrams in equal parts, from a few dozen sockets. The
/// handshakes carry true cookies, so that each asks the server for a key exchange.
class Flood {
public:
    Flood(Testbed& bed, int datagrams_per_second);

    /// Copies what `player` sends, to send again.
    Player& eavesdrop_on(Player& player);
    void start() { started_ = bed_.network.now(); }
    void stop() { started_.reset(); }

    std::uint64_t datagrams_sent() const { return datagrams_sent_; }
    /// Bytes back for each byte sent, at the socket that did best.
    double worst_amplification() const;

private:
    class Source;

    net::Bytes next_datagram(const Source& source);

    Testbed& bed_;
    int rate_;
    Random random_{1};
    std::vector<Source*> sources_;
    boost::circular_buffer<net::Bytes> overheard_{256};
    std::optional<net::Time> started_;
    std::uint64_t datagrams_sent_ = 0;
};

}  // namespace scrump::test
