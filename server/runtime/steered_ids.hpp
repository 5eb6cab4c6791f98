#pragma once

#include <array>
#include <set>

#include "server/admission/connection_ids.hpp"
#include "server/runtime/layout.hpp"
#include "shared/math/random.hpp"

namespace scrump::server {

/// Random ids whose first byte names one of the sockets of the room's worker.
class SteeredIds final : public ConnectionIds {
public:
    SteeredIds(Layout layout, std::uint64_t seed) : layout_(layout), random_{seed} {}

    net::ConnectionId allocate(int room) override;
    void release(net::ConnectionId id) override;

private:
    Layout layout_;
    Random random_;
    std::set<net::ConnectionId> in_use_;
    std::array<int, Layout::max_worker_sockets + 1> connections_on_socket_{};
};

}  // namespace scrump::server
