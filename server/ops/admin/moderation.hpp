#pragma once

#include "server/ops/admin/controls.hpp"
#include "server/ops/admin/people.hpp"

namespace scrump::server {

/// The commands that act on people, and the lists that they keep. Each returns its output, and throws
/// std::invalid_argument for bad usage and std::runtime_error for a refusal.
class Moderation {
public:
    Moderation(const Controls& controls, DatabaseWriter& database, AccessLists lists)
        : controls_(controls), database_(database), lists_(std::move(lists)) {}

    std::string kick(const AdminRequest& request);
    std::string mute(const AdminRequest& request);
    std::string ban(const AdminRequest& request);
    std::string unban(const AdminRequest& request);
    std::string allow(const AdminRequest& request);
    std::string disallow(const AdminRequest& request);
    std::string bans(const AdminRequest& request);
    std::string allowed(const AdminRequest& request);
    std::string recent(const AdminRequest& request);
    /// For a moderator, who may not see addresses.
    std::string who(const AdminRequest& request);

    void note(const PlayerLeft& left);
    /// Returns how many people its bans sent away.
    int take_files(AccessFiles files);
    /// With those who have left lately.
    std::vector<Person> everyone() const;

private:
    /// Throws if `typed` may mean someone else, or more people than were meant.
    void refuse_doubtful_ban(const std::vector<Person>& people, const std::string& typed) const;
    void forget_ended_bans();
    /// Puts the lists in force and saves the changes. Returns a warning if they are not on the disk yet.
    std::string enforce(std::vector<Change> changes);
    int send_away(const std::function<bool(const Player&)>& is_banned, const std::string& reason);

    const Controls& controls_;
    DatabaseWriter& database_;
    AccessLists lists_;
    RecentLeavers leavers_;
};

}  // namespace scrump::server
