#include "tests/simulator/flood.hpp"

#include "shared/net/byte_stream.hpp"
#include "shared/net/handshake_datagrams.hpp"
#include "shared/protocol/status.hpp"

namespace scrump::test {

class Flood::Source final : public Peer {
public:
    Source(const net::LinkConditions& link, std::uint64_t seed, Flood& flood) : Peer(link, seed), flood_(flood) {}

    void receive(net::ByteView datagram) override {
        bytes_back += datagram.size();
        if (const auto offer = net::decode_cookie_offer(datagram)) cookie = offer->cookie;
    }

    void update() override {
        if (!flood_.started_) return;
        const double seconds = std::chrono::duration<double>{now - *flood_.started_}.count();
        for (; sent_ < seconds * flood_.rate_ / static_cast<double>(flood_.sources_.size()); ++sent_) {
            const net::Bytes datagram = flood_.next_datagram(*this);
            bytes_sent += datagram.size();
            ++flood_.datagrams_sent_;
            flood_.bed_.network.send(address, datagram);
        }
    }

    net::Cookie cookie{};
    std::size_t bytes_sent = 0;
    std::size_t bytes_back = 0;

private:
    Flood& flood_;
    int sent_ = 0;
};

Flood::Flood(Testbed& bed, int datagrams_per_second) : bed_(bed), rate_(datagrams_per_second) {
    for (int count = 0; count < 40; ++count) sources_.push_back(&bed.add<Source>({}, *this));
}

Player& Flood::eavesdrop_on(Player& player) {
    player.on_send = [this](net::ByteView datagram) { overheard_.push_back({datagram.begin(), datagram.end()}); };
    return player;
}

net::Bytes Flood::next_datagram(const Source& source) {
    const auto junk = [&](int size) {
        net::Bytes bytes(size);
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random_.next());
        return bytes;
    };
    const auto overheard = [&] { return overheard_[random_.below(static_cast<int>(overheard_.size()) / 2)]; };
    switch (random_.below(4)) {
        case 0: return junk(random_.below(random_.one_in(8) ? 1200 : 100));
        case 1: return overheard();
        case 2: {
            net::Bytes cut = overheard();
            cut.resize(random_.below(static_cast<int>(cut.size())));
            if (cut.size() > 6) cut[6] ^= 0x10;  // Another counter, so that it is not simply a replay.
            return cut;
        }
        default: break;
    }
    net::Bytes message = junk(32);
    net::put_bytes(message, protocol::write_client_version(protocol::own_version()));
    switch (random_.below(5)) {
        case 0: return encode(net::Hello{random_.next()});
        case 1: return encode(protocol::StatusQuery{});
        case 2: return encode(net::Finish{random_.one_in(2) ? source.cookie : net::Cookie{}, junk(100)});
        default: return encode(net::Initiate{source.cookie, message});
    }
}

double Flood::worst_amplification() const {
    double worst = 0;
    for (const Source* source : sources_) {
        worst = std::max(worst, static_cast<double>(source->bytes_back) / static_cast<double>(source->bytes_sent));
    }
    return worst;
}

}  // namespace scrump::test
