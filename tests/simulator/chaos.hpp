#pragma once

#include <cstdint>

namespace scrump::test {

/// Plays a match in which the seed picks the server's settings and everything that goes wrong, checking
/// invariants throughout. It then heals the network and requires every client to converge.
/// Throws std::runtime_error, naming the seed and the broken rule. Returns a digest of all that was sent.
std::uint64_t run_chaos(std::uint64_t seed);

}  // namespace scrump::test
