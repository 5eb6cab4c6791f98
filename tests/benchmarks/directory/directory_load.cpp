// Loads the directory at 127.0.0.1:PORT for scripts/benchmark-directory, and prints lines of JSON.

#include <fmt/format.h>

#include "shared/platform/limits.hpp"
#include "tests/benchmarks/directory/loads.hpp"

int main(int argc, char** argv) {
    using namespace scrump;
    platform::prepare_for_limits("directory_load");
    try {
        if (argc != 5) throw std::runtime_error("Usage: directory_load relay|list PORT PLAYERS|SERVERS SECONDS");
        const net::Endpoint directory{net::Ip::v4(127, 0, 0, 1), static_cast<std::uint16_t>(std::stoi(argv[2]))};
        const auto load = std::string_view(argv[1]) == "relay" ? test::load_relay : test::load_list;
        load(directory, std::stoi(argv[3]), std::chrono::seconds{std::stoi(argv[4])});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", platform::explain(error));
        return 1;
    }
}
