#include "shared/platform/gateways.hpp"

#include <fstream>
#include <sstream>

#include "shared/platform/posix/v4_address.hpp"

namespace scrump::platform {

std::vector<net::Ip> default_gateways() {
    std::vector<net::Ip> gateways;
    std::string line;
    std::string ignored;
    for (std::ifstream routes("/proc/net/route"); std::getline(routes, line);) {
        std::uint32_t destination = 0;
        std::uint32_t gateway = 0;  // As it lies in memory.
        if (!(std::istringstream(line) >> ignored >> std::hex >> destination >> gateway)) continue;
        if (destination != 0 || gateway == 0) continue;
        gateways.push_back(from_v4({gateway}));
    }
    for (std::ifstream routes("/proc/net/ipv6_route"); std::getline(routes, line);) {
        int prefix_length = 0;
        std::string digits;
        std::istringstream(line) >> ignored >> std::hex >> prefix_length >> ignored >> ignored >> digits;
        net::Ip ip;
        if (prefix_length != 0 || digits.size() != 2 * ip.bytes.size()) continue;
        for (std::size_t index = 0; index < ip.bytes.size(); ++index) {
            ip.bytes[index] = static_cast<std::uint8_t>(std::stoi(digits.substr(2 * index, 2), nullptr, 16));
        }
        if (ip != net::Ip{}) gateways.push_back(ip);
    }
    return gateways;
}

}  // namespace scrump::platform
