#pragma once

#include "server/ops/admin/slow_commands.hpp"
#include "server/ops/storage/data_folder.hpp"
#include "server/ops/storage/database_writer.hpp"

// The admin commands that go through the whole database.
namespace scrump::server {

/// `backup`: copies the database to backup.db in the data folder.
SlowCommands::Work back_up_in_place(DatabaseWriter& database, const DataFolder& folder);

/// `backup FILE`: replies with two open files, a copy of the database that has no name, and the key.
SlowCommands::Work back_up_for_operator(DatabaseWriter& database, const DataFolder& folder);

/// `forget NAME|KEY`
SlowCommands::Work forget_row(DatabaseWriter& database, const std::string& wanted);

}  // namespace scrump::server
