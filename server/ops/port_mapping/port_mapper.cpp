#include "server/ops/port_mapping/port_mapper.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>

#include "server/ops/port_mapping/router.hpp"
#include "shared/net/address_scope.hpp"
#include "shared/platform/gateways.hpp"
#include "shared/platform/threads.hpp"

namespace scrump::server {
namespace {

constexpr std::chrono::seconds lease_length{600};
/// Also notices a router that has restarted, or has a new address.
constexpr std::chrono::seconds longest_rest{60};
constexpr std::chrono::seconds shortest_rest{5};
constexpr std::chrono::milliseconds time_to_unmap{1500};

/// One port's mapping, by whichever protocol the router grants it.
class Forwarding {
public:
    Forwarding(std::uint16_t port, std::function<bool()> is_stopping)
        : port_(port), is_stopping_(std::move(is_stopping)) {}
    Forwarding(const Forwarding&) = delete;
    ~Forwarding() { unmap(); }

    PortMapping renew() {
        if (router_) {
            if (PortMapping renewed = ask(*router_); renewed.outside) return renewed;
            unmap();
        }
        const std::vector<net::Ip> gateways = platform::default_gateways();
        const auto gateway = std::ranges::find_if(gateways, &net::Ip::is_v4);
        if (gateway == gateways.end()) return {.problem = "this computer has no router"};

        PortMapping outcome{.problem =
                                "the router does not answer UPnP or NAT-PMP, which may be turned off in its settings"};
        for (const auto find : {find_nat_pmp_router, find_upnp_router}) {
            if (is_stopping_()) break;
            auto router = find(*gateway);
            if (!router || is_stopping_()) continue;
            outcome = ask(*router);
            if (!outcome.outside) continue;
            router_ = std::move(router);
            break;
        }
        return outcome;
    }

    std::chrono::seconds time_to_rest() const {
        return router_ ? std::clamp(lease_.length / 2, shortest_rest, longest_rest) : longest_rest;
    }

private:
    PortMapping ask(Router& router) try {
        const auto address = router.outside_address();
        if (!address || net::scope_of(*address) != net::AddressScope::global) {
            return {
                .problem =
                    "the router has no public address: it is offline, or behind another NAT, such as your provider's"};
        }
        lease_ = router.map(port_, {lease_.outside_port, lease_length});
        return {net::Endpoint{*address, lease_.outside_port}};
    } catch (const RouterRefusal& refusal) {
        return {.problem = std::string("the router refuses to forward the port (") + refusal.what() + ')'};
    }

    void unmap() {
        if (router_) router_->unmap(port_, lease_.outside_port);
        router_.reset();
    }

    std::uint16_t port_;
    std::function<bool()> is_stopping_;
    Lease lease_{port_};
    std::unique_ptr<Router> router_;  ///< Set while it has a mapping.
};

}  // namespace

/// The thread may outlive the PortMapper, so this is all that it touches.
struct PortMapper::Shared {
    void run(std::uint16_t port) {
        Forwarding forwarding(port, [this] { return stopping.load(); });
        for (PortMapping last;;) {
            const PortMapping now = forwarding.renew();
            std::unique_lock lock(mutex);
            if (!stopping && now != last) on_change(now);
            last = now;
            if (changed.wait_for(lock, forwarding.time_to_rest(), [&] { return stopping.load(); })) return;
        }
    }

    std::function<void(const PortMapping&)> on_change;
    std::mutex mutex;
    std::condition_variable changed;
    std::atomic<bool> stopping = false;
    bool finished = false;
};

PortMapper::PortMapper(std::uint16_t port, std::function<void(const PortMapping&)> on_change)
    : shared_(std::make_shared<Shared>()) {
    shared_->on_change = std::move(on_change);
    thread_ = platform::start_thread([shared = shared_, port] {
        platform::name_this_thread("scrump-mapping");
        shared->run(port);
        const std::lock_guard lock(shared->mutex);
        shared->finished = true;
        shared->changed.notify_all();
    });
}

PortMapper::~PortMapper() {
    std::unique_lock lock(shared_->mutex);
    shared_->stopping = true;
    shared_->changed.notify_all();
    const bool finished = shared_->changed.wait_for(lock, time_to_unmap, [&] { return shared_->finished; });
    lock.unlock();
    finished ? thread_.join() : thread_.detach();
}

}  // namespace scrump::server
