#pragma once

#include <span>
#include <string>

namespace SQLite {
class Database;
}

namespace scrump::server {

/// SQL scripts: the first takes an empty database to version 1, the next to version 2, and so on.
using Migrations = std::span<const char* const>;

Migrations schema_migrations();

/// Applies the migrations that `database` lacks, all or none. Throws RefusedFile, having written nothing,
/// if it belongs to another program or a newer version.
void migrate(SQLite::Database& database, Migrations migrations);

/// How many migrations it has had: 0 for one with nothing in it. Throws RefusedFile as `migrate` does.
/// Its messages call the database `name`, or else by its path.
int schema_version(SQLite::Database& database, Migrations migrations, std::string name = {});

}  // namespace scrump::server
