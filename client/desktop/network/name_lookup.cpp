#include "client/desktop/network/name_lookup.hpp"

#include <thread>

#include "shared/platform/udp_socket.hpp"

namespace scrump::desktop {

NameLookup::NameLookup(const net::Address& address) {
    std::packaged_task<std::vector<net::Endpoint>()> lookup{[address] { return platform::resolve(address); }};
    answer_ = lookup.get_future();
    std::thread{std::move(lookup)}.detach();
}

std::optional<std::vector<net::Endpoint>> NameLookup::result() const {
    if (answer_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return std::nullopt;
    return answer_.get();
}

}  // namespace scrump::desktop
