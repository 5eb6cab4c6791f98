#pragma once

#include <filesystem>
#include <map>

#include "server/directory/core/config.hpp"
#include "server/ops/storage/records.hpp"
#include "shared/platform/file_lock.hpp"

namespace scrump::directory {

inline constexpr auto socket_name = "directory.sock";

/// What the operator has decided by command.
struct Lists {
    std::vector<server::Ban> bans;
    std::map<net::PublicKey, std::string> verified;  ///< With the name that each had then.
};

Policy policy_of(const Limits& limits, const Lists& lists);

/// Where a directory keeps its key and lists. Its files have names of their own, and the lock is on one of those, so
/// a game server may have the same folder.
class DataFolder {
public:
    /// Creates it if need be, and holds it while this lives. Throws RefusedFile and FolderInUse.
    explicit DataFolder(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    /// Both throw RefusedFile, and leave a damaged file as it is.
    net::KeyPair load_or_create_key() const;
    Lists read_lists() const;
    /// All or nothing, even through a power cut. Throws std::system_error.
    void write_lists(const Lists& lists) const;

    /// Throws RefusedFile if a directory could not start with this folder. It creates nothing, and takes no lock.
    static void check(const std::filesystem::path& path);

private:
    std::filesystem::path path_;
    platform::FileLock lock_;
};

}  // namespace scrump::directory
