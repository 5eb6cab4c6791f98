#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "shared/net/endpoint.hpp"

namespace scrump::server {

struct PortMapping {
    std::optional<net::Endpoint> outside;  ///< Where the internet reaches the port.
    std::string problem;                   ///< Why it does not, as a clause for people.

    bool operator==(const PortMapping&) const = default;
};

/// Asks the home router to forward a UDP port, and renews that or tries again, on a thread of its own.
/// The lease is short, so that even a server that is killed leaves the port open for only minutes.
class PortMapper {
public:
    /// `on_change` is called on that thread.
    PortMapper(std::uint16_t port, std::function<void(const PortMapping&)> on_change);
    /// Removes the mapping, but does not wait long for a router that has gone quiet.
    ~PortMapper();

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

}  // namespace scrump::server
