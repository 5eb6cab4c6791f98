#pragma once

#include "server/directory/ops/data_folder.hpp"
#include "server/directory/ops/status.hpp"
#include "server/ops/admin/admin_message.hpp"
#include "server/ops/logging/log.hpp"

namespace scrump::directory {

/// Carries out the operator's commands, one at a time.
class AdminCommands {
public:
    struct Controls {
        Sources sources;
        /// Puts `lists` in force, and then saves them. Throws std::system_error if it cannot save.
        std::function<void()> apply_lists;
        /// Says what changed. Throws as resolving the settings does.
        std::function<std::string()> reload;
    };

    AdminCommands(Controls controls, Lists& lists, server::Log& log)
        : controls_(std::move(controls)), lists_(lists), log_(log) {}

    server::AdminReply run(const server::AdminRequest& request);
    static std::string help();

private:
    using Request = server::AdminRequest;
    struct Entry;
    static std::span<const Entry> entries();
    static const Entry& entry_for(const Request& request);

    std::string status(const Request& request);
    std::string servers(const Request& request);
    std::string bans(const Request& request);
    std::string verified(const Request& request);
    std::string health(const Request& request);
    std::string ban(const Request& request);
    std::string unban(const Request& request);
    std::string verify(const Request& request);
    std::string unverify(const Request& request);
    std::string reload(const Request& request);
    std::string show_help(const Request& request);

    Overview overview() const;
    std::vector<ServerRecord> records() const;
    /// Returns `outcome`, or throws it with why it will not last.
    std::string apply(const std::string& outcome) const;

    Controls controls_;
    Lists& lists_;
    server::Log& log_;
};

}  // namespace scrump::directory
