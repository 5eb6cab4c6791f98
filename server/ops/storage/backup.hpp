#pragma once

#include <filesystem>
#include <optional>

namespace SQLite {
class Database;
}

namespace scrump::server {

/// Writes a consistent copy that only this user can read, and puts it at `file` only once that is complete.
/// An earlier backup there is replaced only if the new one has all that it had. If not, it is kept under a name with
/// its date, which is returned. Throws std::runtime_error.
std::optional<std::filesystem::path> write_backup(SQLite::Database& database, const std::filesystem::path& file);

}  // namespace scrump::server
