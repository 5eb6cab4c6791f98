// simulate COUNT [FIRST_SEED]: runs that many seeds of the network simulator, and names each that fails.

#include <iostream>
#include <string>

#include "tests/simulator/chaos.hpp"

int main(int argc, char** argv) {
    std::uint64_t count = 0;
    std::uint64_t first = 1;
    try {
        count = std::stoull(argc > 1 ? argv[1] : "");
        if (argc > 2) first = std::stoull(argv[2]);
    } catch (const std::exception&) {
        std::cerr << "Usage: simulate COUNT [FIRST_SEED]\n";
        return 2;
    }
    std::uint64_t failed = 0;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        try {
            scrump::test::run_chaos(seed);
        } catch (const std::exception& error) {
            std::cerr << error.what() << '\n';
            ++failed;
        }
    }
    std::cout << "seeds: " << count - failed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
}
