#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>

#include "shared/net/endpoint.hpp"

namespace scrump::server {

class RouterRefusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Lease {
    std::uint16_t outside_port = 0;
    std::chrono::seconds length{};
};

/// A home router, by one of the two protocols for asking it to forward a port. Every call blocks, for seconds at worst.
class Router {
public:
    virtual ~Router() = default;

    /// Unset if it will not say, as when it has only a private one.
    virtual std::optional<net::Ip> outside_address() = 0;
    /// Makes or renews the mapping of a UDP port. It may give another outside port. Throws RouterRefusal.
    virtual Lease map(std::uint16_t port, const Lease& wanted) = 0;
    virtual void unmap(std::uint16_t port, std::uint16_t outside_port) = 0;
};

/// Null if the gateway does not answer in that protocol. No other machine is asked to forward anything.
std::unique_ptr<Router> find_nat_pmp_router(const net::Ip& gateway);
std::unique_ptr<Router> find_upnp_router(const net::Ip& gateway);

}  // namespace scrump::server
