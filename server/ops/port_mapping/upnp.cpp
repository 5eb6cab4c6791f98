#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <array>

#include "server/ops/port_mapping/router.hpp"

namespace scrump::server {
namespace {

constexpr int discovery_ms = 1000;
constexpr unsigned char discovery_hops = 1;
constexpr int ports_to_try = 8;
// UPnP's own error codes.
constexpr int port_is_taken = 718;
constexpr int only_permanent_leases = 725;

using AddressText = std::array<char, 64>;

bool is_at(const char* url, const net::Ip& host) {
    const std::string_view text = url != nullptr ? url : "";
    const std::string start = "http://" + net::to_string(host);
    return text.starts_with(start + ':') || text.starts_with(start + '/');
}

class UpnpRouter final : public Router {
public:
    UpnpRouter() = default;
    UpnpRouter(const UpnpRouter&) = delete;
    ~UpnpRouter() override { FreeUPNPUrls(&urls_); }

    bool describe_from(const char* url, const net::Ip& gateway) {
        const int found =
            UPNP_GetIGDFromUrl(url, &urls_, &data_, own_address_.data(), static_cast<int>(own_address_.size()));
        return found == 1 && *service() != '\0' && is_at(urls_.controlURL, gateway);
    }

    std::optional<net::Ip> outside_address() override {
        AddressText text{};
        const int status = UPNP_GetExternalIPAddress(urls_.controlURL, service(), text.data());
        if (status == UPNPCOMMAND_HTTP_ERROR) throw RouterRefusal("it has stopped answering");
        return net::parse_ip(text.data());
    }

    Lease map(std::uint16_t port, const Lease& wanted) override {
        int status = port_is_taken;
        // Another host in the house may have the port.
        for (int step = 0; step < ports_to_try && status == port_is_taken; ++step) {
            const auto outside_port = static_cast<std::uint16_t>(wanted.outside_port + step);
            status = add(port, outside_port, wanted.length);
            if (status == only_permanent_leases) status = add(port, outside_port, {});
            if (status == UPNPCOMMAND_SUCCESS) return {outside_port, wanted.length};
        }
        const char* const name = strupnperror(status);
        throw RouterRefusal("UPnP error " + std::to_string(status) + (name != nullptr ? std::string(", ") + name : ""));
    }

    void unmap(std::uint16_t /*port*/, std::uint16_t outside_port) override {
        UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(outside_port).c_str(), "UDP", nullptr);
    }

private:
    const char* service() const { return data_.first.servicetype; }

    int add(std::uint16_t port, std::uint16_t outside_port, std::chrono::seconds length) const {
        return UPNP_AddPortMapping(urls_.controlURL, service(), std::to_string(outside_port).c_str(),
                                   std::to_string(port).c_str(), own_address_.data(), "Scrump", "UDP", nullptr,
                                   std::to_string(length.count()).c_str());
    }

    UPNPUrls urls_{};
    IGDdatas data_{};
    AddressText own_address_{};
};

}  // namespace

std::unique_ptr<Router> find_upnp_router(const net::Ip& gateway) {
    int error = 0;
    const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
        upnpDiscover(discovery_ms, nullptr, "", UPNP_LOCAL_PORT_ANY, /*ipv6=*/0, discovery_hops, &error),
        freeUPNPDevlist);
    for (const UPNPDev* device = devices.get(); device != nullptr; device = device->pNext) {
        // Anything on the LAN can answer, with any address to fetch.
        if (!is_at(device->descURL, gateway)) continue;
        auto router = std::make_unique<UpnpRouter>();
        if (router->describe_from(device->descURL, gateway)) return router;
    }
    return nullptr;
}

}  // namespace scrump::server
