#pragma once

#include <filesystem>
#include <vector>

#include "server/admission/access.hpp"
#include "server/ops/storage/records.hpp"

namespace scrump::server {

/// What the settings add to the database's lists. A reload replaces it whole, and no command changes it.
struct AccessFiles {
    std::vector<Ban> bans;
    std::vector<Allow> allowed;
    bool allow_list_is_on = false;
};

/// A path may be empty. A file has a key, an address or a range on each line, and `#` starts a comment.
/// Throws ConfigError, which names the line.
AccessFiles read_access_files(const std::filesystem::path& ban_file, const std::filesystem::path& allow_file,
                              bool allow_list);

struct AccessLists {
    std::vector<Ban> bans;
    std::vector<Allow> allowed;
    AccessFiles files;

    std::vector<Ban> all_bans() const;
    std::vector<Allow> all_allowed() const;
    /// As the game checks them.
    Access in_force() const;
};

}  // namespace scrump::server
