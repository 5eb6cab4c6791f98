#pragma once

#include <filesystem>
#include <stdexcept>

#include "shared/platform/file_lock.hpp"

namespace scrump::server {

inline constexpr auto key_name = "server.key";
inline constexpr auto database_name = "scrump.db";

class FolderInUse : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where one server keeps its state. It is locked while this lives, and the lock dies with the process.
class DataFolder {
public:
    /// Creates the folder if need be, and clears up after a kill. Throws RefusedFile unless this user can keep data
    /// there, and FolderInUse.
    explicit DataFolder(std::filesystem::path path);
    DataFolder(DataFolder&&) = default;
    /// Removes a backup that the stop has cut off.
    ~DataFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path key_file() const { return path_ / key_name; }
    std::filesystem::path database_file() const { return path_ / database_name; }
    std::filesystem::path backup_file() const { return path_ / "backup.db"; }

private:
    std::filesystem::path path_;
    platform::FileLock lock_;
};

/// Creates the folder if need be. Throws RefusedFile unless this user may write there, and FolderInUse with `cure`.
platform::FileLock lock_data_folder(const std::filesystem::path& folder, const char* cure);

/// Whether a server has ever run in it, and whether one does now.
bool holds_server_data(const std::filesystem::path& folder);
bool is_in_use(const std::filesystem::path& folder);

/// Throws RefusedFile if a DataFolder could not be made there. It creates nothing, and takes no lock.
void check_data_folder(const std::filesystem::path& folder);
/// The same for the folder alone, whatever is in it.
void check_folder_can_be_written(const std::filesystem::path& folder);

/// Throws RefusedFile, saying which user needs what, unless this user may read `path` and, if `to_write`, write it.
/// A path that does not exist passes.
void require_access(const std::filesystem::path& path, bool to_write);

}  // namespace scrump::server
