#pragma once

#include <span>

#include "server/admission/bans.hpp"
#include "server/ops/admin/slow_commands.hpp"
#include "server/ops/status/overview.hpp"
#include "server/ops/storage/data_folder.hpp"

namespace scrump::server {

/// Carries out an operator's commands, on one loop. Destroy it when that has stopped.
class Console {
public:
    struct ReadyMap {
        std::shared_ptr<const PreparedMap> prepared;
        std::vector<std::string> flaws;
    };

    /// The parts of the server that commands act on.
    struct Controls {
        Observer observe;
        std::function<void(const Command&)> command;
        std::function<void(const Bans&)> set_bans;
        /// It is SlowCommands::Work, so it must own what it uses. Throws MapError.
        std::function<ReadyMap(const std::string& map, const std::filesystem::path& folder)> map;
        /// No limit means as long as the rounds take.
        std::function<void(std::optional<std::chrono::seconds> limit)> drain;

        std::function<std::vector<net::Ip>()> gateways;
    };

    Console(platform::EventLoop& loop, Controls controls, const DataFolder& folder, DatabaseWriter& writer, Log& log)
        : controls_(std::move(controls)),
          folder_(folder),
          database_(writer),
          log_(log),
          bans_(writer.bans_at_start()),
          slow_commands_(loop) {}

    /// A quick command responds before this returns, and a slow one later.
    void run(const AdminRequest& request, const AdminRespond& respond);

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
    std::string drain(const AdminRequest& request);
    SlowCommands::Work change_map(const AdminRequest& request);
    SlowCommands::Work back_up(const AdminRequest& request);
    SlowCommands::Work forget(const AdminRequest& request);

    /// Logs a command that has been carried out, and puts its output in the form that was asked for.
    AdminReply conclude(const Entry& entry, const AdminRequest& request, AdminReply reply);

    Overview overview() const;
    /// Throws std::runtime_error if `typed` may mean someone else, or more people than were meant.
    void refuse_doubtful_ban(const Overview& overview, const std::string& typed) const;
    /// Puts `bans_` in force and saves the change. Returns a warning if it is not on the disk yet.
    std::string enforce(Change change);

    Controls controls_;
    const DataFolder& folder_;
    DatabaseWriter& database_;
    Log& log_;
    std::vector<Ban> bans_;
    SlowCommands slow_commands_;
};

}  // namespace scrump::server
