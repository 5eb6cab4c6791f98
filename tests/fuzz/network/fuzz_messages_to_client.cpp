// A hostile server, which holds the connection's keys.

#include "tests/fuzz/network/transcript.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Enough for the map and a few dozen snapshots. Longer runs are slow, and find no more.
    scrump::test::ClientEnd().play({data, std::min<std::size_t>(size, 2400)});
    return 0;
}
