// What the server browser does to 10,000 listings when a key is typed or the order changes.
#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <random>

#include "client/desktop/network/server_search.hpp"

namespace {

using namespace scrump;
using namespace scrump::desktop;

std::vector<PublicServer> made_up_servers(int count) {
    std::minstd_rand random;
    const auto below = [&](int limit) { return std::uniform_int_distribution{0, limit - 1}(random); };
    std::vector<PublicServer> servers;
    for (int index = 0; index < count; ++index) {
        const directory::Description about{.name = "Zoë's orchard " + std::to_string(below(count)),
                                           .mode = "teams",
                                           .map = "grove",
                                           .people = below(17),
                                           .capacity = 16};
        servers.emplace_back(directory::Listing{.description = about, .round_trip_ms = below(300)}, net::Address{"d"},
                             0);
    }
    return servers;
}

void measure(const char* what, const std::vector<PublicServer>& servers, const ServerSearch& search) {
    std::array<double, 3> times_ms{};
    std::size_t found = 0;
    for (double& time_ms : times_ms) {
        const auto start = std::chrono::steady_clock::now();
        found = search_servers(servers, search).size();
        time_ms = std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
    }
    std::ranges::sort(times_ms);
    std::cout << what << ": " << times_ms[1] << " ms, " << found << " found\n";
}

}  // namespace

int main() {
    const auto servers = made_up_servers(10'000);
    measure("by people", servers, {});
    measure("by name", servers, {.order = ServerOrder::name});
    measure("by name, with two words that all match", servers, {.words = "zoe grove", .order = ServerOrder::name});
}
