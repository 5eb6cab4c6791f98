// A hostile client that has joined.

#include "tests/fuzz/network/transcript.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Enough for joining and a score of inputs. Longer runs are slow, and find no more.
    scrump::test::ServerEnd().play({data, std::min<std::size_t>(size, 800)});
    return 0;
}
