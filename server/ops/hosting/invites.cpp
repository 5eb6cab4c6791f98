#include "server/ops/hosting/invites.hpp"

#include <utility>

#include "shared/net/address_scope.hpp"
#include "shared/platform/interfaces.hpp"

namespace scrump::server {

namespace {

bool is_local(const net::Address& address) {
    const auto ip = net::parse_ip(address.host);
    return ip ? net::scope_of(*ip) != net::AddressScope::global
              : address.host.find('.') == std::string::npos || address.host.ends_with(".local");
}

}  // namespace

Invites::Invites(const Settings& settings, const net::KeyPair& key, std::uint32_t renewals, Log& log)
    : key_(key),
      bind_(settings.bind),
      maps_port_(settings.port_mapping),
      log_(log),
      config_{.address = settings.directory,
              .listed = settings.listed,
              .relay_only = settings.relay_only,
              .invite_only = settings.invite_only,
              .renewal = renewals} {}

DirectoryConfig Invites::config() const {
    const std::lock_guard lock(mutex_);
    return config_;
}

void Invites::note(const Registration& registration) {
    const std::lock_guard lock(mutex_);
    registration_ = registration;
    if (!config_.address) return;
    const std::string address = to_string(*config_.address);
    if (registration.state == Registration::State::registered) {
        log_.info("registered; `admin invite` prints the invite", {{"directory", address}});
    } else if (registration.state == Registration::State::failing) {
        log_.warning("cannot register; direct play goes on",
                     {{"directory", address}, {"cause", explain(registration.problem)}});
    }
}

void Invites::note(const PortMapping& mapping) {
    const std::lock_guard lock(mutex_);
    mapping_ = mapping;
    config_.public_addresses.clear();
    if (!mapping.outside) return log_.warning("the port is not forwarded", {{"cause", mapping.problem}});
    config_.public_addresses.push_back(*mapping.outside);
    log_.info("the router forwards the port", {{"address", to_string(*mapping.outside)}});
}

void Invites::renew() {
    const std::lock_guard lock(mutex_);
    ++config_.renewal;
    log_.info("invite renewed");
}

void Invites::unlist() {
    const std::lock_guard lock(mutex_);
    if (std::exchange(config_.listed, false)) log_.info("leaving the directory's list");
}

InviteReport Invites::report(std::uint16_t port) const {
    const std::lock_guard lock(mutex_);
    InviteReport report = best_way_in(port);
    report.local_invite =
        to_string(direct_invite_for(config_, key_, {to_string(own_address(/*for_others=*/false)), port}));
    return report;
}

InviteReport Invites::best_way_in(std::uint16_t port) const {
    const auto way = [](const directory::Invite& invite, const char* reach, const std::string& message) {
        return InviteReport{.invite = to_string(invite), .reach = reach, .message = message};
    };
    const auto direct = [&](const net::Endpoint& at) {
        return direct_invite_for(config_, key_, {to_string(at.ip), at.port});
    };
    const bool is_failing = registration_.state == Registration::State::failing;
    const std::string directory_problem = "Registering failed: " + std::string(explain(registration_.problem)) + ". ";

    if (registration_.state == Registration::State::registered) {
        if (is_local(*config_.address)) {
            return way(invite_for(config_, key_), "lan",
                       "The directory's address is a local one, so this invite works only on your own network.");
        }
        return way(invite_for(config_, key_), "internet", "Friends anywhere can join with this invite.");
    }
    if (config_.address && !is_failing) return way(invite_for(config_, key_), "pending", "Calling the directory…");
    // Any other invite would give away the address that it is meant to hide.
    if (config_.relay_only)
        return way(invite_for(config_, key_), "pending", directory_problem + "The invite works once that is mended.");
    if (mapping_.outside) {
        return way(direct(*mapping_.outside), "internet",
                   "The router forwards the port, so friends anywhere can join with this invite.");
    }

    const net::Endpoint own{own_address(/*for_others=*/true), port};
    if (net::scope_of(own.ip) == net::AddressScope::global)
        return way(direct(own), "internet", "The invite has this computer's own address.");
    if (maps_port_ && mapping_.problem.empty())
        return way(direct(own), "pending", "Asking the router to forward the port…");
    std::string message = is_failing ? directory_problem : "";
    if (maps_port_) message += "The port is not forwarded: " + mapping_.problem + ". ";
    if (message.empty()) message = "There is no directory, and the router was not asked to forward the port. ";
    return way(direct(own), "lan", message + "This invite works only on your own network.");
}

net::Ip Invites::own_address(bool for_others) const {
    if (bind_ && net::scope_of(*bind_) != net::AddressScope::none) return *bind_;
    const auto interfaces = platform::lan_interfaces();
    return for_others && !interfaces.empty() ? interfaces.front().address : platform::loopback;
}

}  // namespace scrump::server
