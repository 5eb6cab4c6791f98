#pragma once

#include <span>

#include "server/admission/bans.hpp"
#include "server/ops/admin/admin_message.hpp"
#include "server/ops/status/overview.hpp"

namespace scrump::server {

/// Carries out an operator's commands.
class Console {
public:
    struct Backup {
        std::filesystem::path file;
        std::optional<std::filesystem::path> earlier;  ///< Where the last one went, if it holds what this one lacks.
    };

    /// The parts of the server that commands act on.
    struct Controls {
        Observer observe;
        std::function<void(const Command&)> command;
        std::function<void(const Bans&)> set_bans;
        /// Throws MapError.
        std::function<std::shared_ptr<const PreparedMap>(const std::string& map, const std::filesystem::path& folder)>
            map;
        /// No limit means as long as the rounds take.
        std::function<void(std::optional<std::chrono::seconds> limit)> drain;
        std::function<Backup()> back_up;
        std::function<std::vector<net::Ip>()> gateways;
    };

    Console(Controls controls, DatabaseWriter& writer, Log& log)
        : controls_(std::move(controls)), database_(writer), log_(log), bans_(writer.bans_at_start()) {}

    AdminReply run(const AdminRequest& request);

    /// A line for each command.
    static std::string help();

private:
    struct Entry;
    static std::span<const Entry> entries();
    static const Entry& entry_for(const AdminRequest& request);

    std::string health(const AdminRequest& request);
    std::string status(const AdminRequest& request);
    std::string players(const AdminRequest& request);
    std::string bans(const AdminRequest& request);
    std::string say(const AdminRequest& request);
    std::string kick(const AdminRequest& request);
    std::string ban(const AdminRequest& request);
    std::string unban(const AdminRequest& request);
    std::string mute(const AdminRequest& request);
    std::string change_map(const AdminRequest& request);
    std::string drain(const AdminRequest& request);
    std::string back_up(const AdminRequest& request);

    Overview overview() const;
    /// Throws std::runtime_error if `typed` may mean someone else, or more people than were meant.
    void refuse_doubtful_ban(const Overview& overview, const std::string& typed) const;
    /// Puts `bans_` in force and saves the change. Returns a warning if it is not on the disk yet.
    std::string enforce(Change change);

    Controls controls_;
    DatabaseWriter& database_;
    Log& log_;
    std::vector<Ban> bans_;
};

}  // namespace scrump::server
