#include "server/runtime/registrar_shell.hpp"

#include <algorithm>
#include <thread>

#include "shared/platform/interfaces.hpp"

namespace scrump::server {
namespace {

constexpr std::chrono::milliseconds look_up_poll_interval{10};
/// A directory that does not answer may have moved, as a container does when it is started again.
constexpr std::chrono::seconds look_up_interval_when_failing{5};
constexpr std::chrono::seconds look_up_interval{60};
/// Of each family, so that a machine with many bridges still has room to give its IPv6 address.
constexpr std::size_t max_own_addresses = 3;

directory::Endpoints resolve_or_none(const net::Address& address) {
    try {
        return platform::resolve(address);
    } catch (const std::runtime_error&) {
        return {};
    }
}

std::vector<net::Endpoint> own_addresses(const net::Endpoint& bound) {
    const bool is_every_address = bound.ip == net::Ip{};
    if (!is_every_address && bound.ip != net::Ip::v4(0, 0, 0, 0)) return {bound};
    std::vector<net::Endpoint> addresses;
    for (const platform::LanInterface& lan : platform::lan_interfaces()) {
        if (addresses.size() < max_own_addresses) addresses.push_back({lan.address, bound.port});
    }
    const std::size_t most = is_every_address ? addresses.size() + max_own_addresses : 0;
    for (const net::Ip& address : platform::ipv6_addresses()) {
        if (addresses.size() < most) addresses.push_back({address, bound.port});
    }
    return addresses;
}

}  // namespace

RegistrarShell::RegistrarShell(platform::EventLoop& loop, Registrar& registrar, const net::Endpoint& bound,
                               platform::SendBatch& out, ChangeHandler on_change)
    : registrar_(registrar), bound_(bound), out_(out), on_change_(std::move(on_change)), timer_(loop, [this] {
          wake_at_ = net::Time::max();
          update();
      }) {}

void RegistrarShell::configure(const DirectoryConfig& config) {
    const net::Time now = platform::now();
    if (config.address != registrar_.config().address) {
        looked_up_ = {};
        look_up_at_ = config.address ? now : net::Time::max();
    }
    registrar_.configure(now, config);
    update();
}

void RegistrarShell::update() {
    const net::Time now = platform::now();
    if (now >= look_up_at_) look_up(now);
    registrar_.update(now);
    out_.flush();
    if (registrar_.registration() != reported_) {
        reported_ = registrar_.registration();
        if (reported_.problem == directory::Problem::unreachable) look_up_at_ = now;
        if (on_change_) on_change_(reported_);
    }
    const net::Time next = std::min(registrar_.next_update(), look_up_at_);
    if (next < wake_at_) timer_.set(wake_at_ = next);
}

void RegistrarShell::look_up(net::Time now) {
    look_up_at_ = now + look_up_poll_interval;
    if (!looked_up_.valid()) {
        // Detached, since a look-up cannot be cancelled and must not hold up a stop. It shares nothing but its result.
        std::packaged_task task([address = *registrar_.config().address] { return resolve_or_none(address); });
        looked_up_ = task.get_future();
        std::thread(std::move(task)).detach();
    } else if (looked_up_.wait_for(net::Duration::zero()) == std::future_status::ready) {
        registrar_.locate(now, looked_up_.get(), own_addresses(bound_));
        const bool is_failing = registrar_.registration().problem == directory::Problem::unreachable;
        look_up_at_ = now + (is_failing ? look_up_interval_when_failing : look_up_interval);
    }
}

}  // namespace scrump::server
