#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// A restore is all or nothing. The backup is unpacked and checked in a folder of its own, and renaming that folder
/// commits it. The files are then swapped with the server's one by one, which can be taken up again after a kill.
namespace scrump::server {

/// `file` is whatever BackupReader takes, or `-` for standard input. A plain database brings the `server.key` beside
/// it. Returns a message. Throws RefusedFile or FolderInUse, having changed nothing, or another std::runtime_error.
std::string restore(const std::string& file, const std::filesystem::path& data_folder);

/// Completes a restore that was committed, and removes one that was not. Returns the folder that now holds what was
/// replaced, if anything was. The caller has the data folder's lock. Throws std::system_error.
std::optional<std::filesystem::path> finish_restore(const std::filesystem::path& data_folder);

}  // namespace scrump::server
