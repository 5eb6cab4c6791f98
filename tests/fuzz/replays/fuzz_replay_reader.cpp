// Any bytes give a refusal, or a replay whose every tick can be read and run through the simulation again.
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <sstream>

#include "shared/net/byte_stream.hpp"
#include "shared/replay/framing.hpp"
#include "shared/replay/verify.hpp"

namespace {

using namespace scrump;

void try_to_play(net::ByteView file) {
    std::optional<replay::Reader> reader;
    try {
        reader.emplace(std::make_unique<std::istringstream>(std::string(file.begin(), file.end())), "input");
    } catch (const replay::ReplayError&) {
        return;
    }
    for (int tick = 0; tick < reader->tick_count(); ++tick) {
        const replay::Chunk& chunk = reader->chunk_at(tick);
        const replay::Frame frame = chunk.frame(tick);
        if (std::ssize(frame.entities) != reader->header().entity_count) std::abort();
        for (const auto& [slot, player] : chunk.roster_at(tick)) {
            if (slot >= frame.players.size()) std::abort();
        }
    }
    replay::verify(*reader);
}

/// Frames bare records, each of which follows its size in two bytes.
net::Bytes framed(net::ByteView records) {
    net::Bytes file;
    replay::put_signature(file);
    for (net::ByteReader in(records);;) {
        const net::ByteView record = in.take_bytes(in.take<std::uint16_t>());
        if (!in.ok() || record.empty()) return file;
        replay::put_record(file, record);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_to_play({data, size});
    // Almost no mutation gets past a checksum, so the input is also tried as the records' contents.
    try_to_play(framed({data, size}));
    return 0;
}
