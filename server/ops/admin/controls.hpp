#pragma once

#include "server/ops/admin/access_lists.hpp"
#include "server/ops/admin/slow_commands.hpp"
#include "server/ops/status/invite_report.hpp"
#include "server/ops/status/overview.hpp"

namespace scrump::server {

/// The parts of the server that commands act on.
struct Controls {
    /// Puts a reload's lists in force, and says how many people that sent away.
    using TakeFiles = std::function<int(AccessFiles)>;

    Observer observe;
    std::function<void(const Command&)> command;
    std::function<void(Access)> set_access;
    std::function<std::shared_ptr<const Setup>()> setup;
    std::function<SlowCommands::Work(TakeFiles)> reload;
    /// No limit means as long as the rounds take.
    std::function<void(std::optional<std::chrono::seconds> limit)> drain;
    std::function<std::vector<net::Ip>()> gateways;
    std::function<InviteReport(bool renew)> invite;

    /// Throws std::runtime_error if there is none.
    Overview overview() const {
        auto seen = observe();
        if (!seen) throw std::runtime_error("the server is unable to tick");
        return std::move(*seen);
    }
};

}  // namespace scrump::server
