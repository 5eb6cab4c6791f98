#pragma once

#include <filesystem>

#include "server/logging/log.hpp"
#include "server/storage/descriptor.hpp"

namespace scrump::server {

/// Where one server keeps its state. It is locked while this lives, and the lock dies with the process.
class DataFolder {
public:
    /// Creates the folder if need be; a failure to is only logged. Throws std::runtime_error if another server has it.
    DataFolder(std::filesystem::path path, Log& log);

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path key_file() const { return path_ / "server.key"; }
    std::filesystem::path database_file() const { return path_ / "scrump.db"; }
    std::filesystem::path backup_file() const { return path_ / "backup.db"; }

private:
    std::filesystem::path path_;
    Descriptor lock_;
};

/// Moves a finished file into place so that, even after a power cut, `to` is whole: either the old or the new.
/// Throws std::system_error.
void replace_durably(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace scrump::server
