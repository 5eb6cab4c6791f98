// Any bytes from a server give a refusal, or an arena that survives being encoded again.
#include <zstd.h>

#include <cstdint>
#include <cstdlib>

#include "shared/map/arena_codec.hpp"
#include "shared/map/map_error.hpp"

namespace {

void try_to_decode(std::span<const std::uint8_t> bytes) {
    scrump::Arena arena;
    try {
        arena = scrump::decode_arena(bytes);
    } catch (const scrump::MapError&) {
        return;
    }
    if (scrump::decode_arena(scrump::encode_arena(arena)) != arena) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_to_decode({data, size});

    // Few mutations of a frame still unpack, so the input is also tried as a frame's contents.
    std::vector<std::uint8_t> frame(ZSTD_compressBound(size));
    frame.resize(ZSTD_compress(frame.data(), frame.size(), data, size, 1));
    try_to_decode(frame);
    return 0;
}
