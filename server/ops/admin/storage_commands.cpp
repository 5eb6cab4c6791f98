#include "server/ops/admin/storage_commands.hpp"

#include <fmt/format.h>

#include "server/ops/storage/backup.hpp"
#include "shared/platform/file_io.hpp"

namespace scrump::server {
namespace {

SlowCommands::Finish replying(AdminReply reply) {
    return [reply = std::move(reply)] { return reply; };
}

std::shared_ptr<const platform::File> open_to_share(const std::filesystem::path& file) try {
    return std::make_shared<platform::File>(platform::open_to_read(file));
} catch (const std::system_error& error) {
    throw std::runtime_error("cannot read " + file.string() + ": " + error.code().message());
}

/// The draft's name is removed whatever happens.
std::shared_ptr<const platform::File> check_and_take(const std::filesystem::path& draft) try {
    require_undamaged(draft);
    auto copy = open_to_share(draft);
    std::filesystem::remove(draft);
    return copy;
} catch (const std::runtime_error&) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw;
}

}  // namespace

SlowCommands::Work back_up_in_place(DatabaseWriter& database, const DataFolder& folder) {
    return [file = folder.backup_file(), copied = database.start(copy_job(draft_of(folder.backup_file())))] {
        copied.get();
        std::string message = "Wrote " + file.string();
        if (const auto earlier = install_backup(file)) {
            message += "\nThe last backup holds what this one lacks, and is kept as " + earlier->string();
        }
        return replying({0, message});
    };
}

SlowCommands::Work back_up_for_operator(DatabaseWriter& database, const DataFolder& folder) {
    const auto key = open_to_share(folder.key_file());
    const std::filesystem::path draft = draft_of(folder.backup_file());
    return [key, draft, copied = database.start(copy_job(draft))] {
        copied.get();
        return replying({0, "Handed over the database and the key.", {check_and_take(draft), key}});
    };
}

SlowCommands::Work forget_row(DatabaseWriter& database, const std::string& wanted) {
    const auto row = std::make_shared<LeaderboardRow>();
    return [row, removed = database.start(forget_job(wanted, [row](const LeaderboardRow& found) { *row = found; }))] {
        removed.get();
        return replying({0, fmt::format("Removed {} from the leaderboard: key {}, rounds {}, wins {}, fruit {}.",
                                        quote(row->name), row->key, row->rounds, row->wins, row->score)});
    };
}

}  // namespace scrump::server
