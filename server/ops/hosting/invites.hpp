#pragma once

#include <mutex>

#include "server/admission/directory_config.hpp"
#include "server/ops/logging/log.hpp"
#include "server/ops/port_mapping/port_mapper.hpp"
#include "server/ops/settings/settings.hpp"
#include "server/ops/status/invite_report.hpp"

namespace scrump::server {

/// Knows by which ways friends can reach this server, and so which invite is the best to give them.
/// Any thread may call it.
class Invites {
public:
    Invites(const Settings& settings, const net::KeyPair& key, std::uint32_t renewals, Log& log);

    /// Whether the host has asked for invites in any way.
    bool are_wanted() const { return maps_port_ || config().address || config().invite_only; }
    DirectoryConfig config() const;
    /// `port` is the game's.
    InviteReport report(std::uint16_t port) const;

    // Each of these logs the news.
    void note(const Registration& registration);
    void note(const PortMapping& mapping);
    void renew();
    void unlist();

private:
    InviteReport best_way_in(std::uint16_t port) const;
    net::Ip own_address(bool for_others) const;

    const net::KeyPair key_;
    const std::optional<net::Ip> bind_;
    const bool maps_port_;
    Log& log_;
    mutable std::mutex mutex_;
    DirectoryConfig config_;
    Registration registration_;
    PortMapping mapping_;
};

}  // namespace scrump::server
