#include "server/ops/storage/restore.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include "server/ops/storage/backup_file.hpp"
#include "server/ops/storage/data_folder.hpp"
#include "server/ops/storage/key_file.hpp"
#include "server/ops/storage/refused_file.hpp"
#include "server/ops/storage/schema.hpp"
#include "shared/platform/file_io.hpp"

namespace scrump::server {
namespace {

namespace fs = std::filesystem;

constexpr auto unpacking_name = "restore.new";
constexpr auto committed_name = "restore.ready";

/// The files that it replaces go into the same folder, under their own names.
fs::path incoming(const fs::path& folder, const std::string& name) { return folder / ("incoming-" + name); }

bool is_present(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

platform::File open_source(const std::string& file, const std::string& name) try {
    if (file != "-" && fs::is_directory(file)) throw RefusedFile(name + ": is a folder, not a backup file");
    platform::File source = file == "-" ? platform::open_standard_input() : platform::open_to_read(file);
    if (platform::is_terminal(source)) {
        throw RefusedFile(name + " is a terminal. Redirect the backup into it, and give `docker compose run` -T");
    }
    if (file != "-" && (fs::exists(file + "-journal") || fs::exists(file + "-wal"))) {
        throw RefusedFile(name +
                          ": is in use, or was being written when its server was killed. Run `admin backup FILE` " +
                          "with its folder as --data-dir, and restore that");
    }
    return source;
} catch (const std::system_error& error) {
    throw RefusedFile("cannot read " + name + ": " + error.code().message());
}

std::optional<net::Secret> key_beside(const fs::path& database) {
    const fs::path file = database.parent_path() / key_name;
    if (!is_present(file)) return std::nullopt;
    return load_or_create_key(file).secret;
}

/// Returns what it holds, in words.
std::string check_database(const fs::path& file, const std::string& name) {
    const auto refuse = [&](const std::string& problem) { throw RefusedFile(name + ": " + problem); };
    try {
        SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
        const auto number = [&](const char* sql) { return database.execAndGet(sql).getInt64(); };
        if (schema_version(database, schema_migrations(), name) == 0) refuse("is an empty database");
        const std::int64_t whole_size = number("PRAGMA page_count") * number("PRAGMA page_size");
        if (std::cmp_less(fs::file_size(file), whole_size)) refuse("is cut short");
        if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok") refuse("its database is damaged");
        return fmt::format("rounds: {}, leaderboard rows: {}, bans: {}", number("SELECT count(*) FROM rounds"),
                           number("SELECT count(*) FROM leaderboard"), number("SELECT count(*) FROM bans"));
    } catch (const SQLite::Exception& error) {
        throw RefusedFile(name + ": is cut short or damaged: " + error.what());
    }
}

/// Fills `unpacking`, and returns what the database holds.
std::string unpack(BackupReader& reader, const std::optional<net::Secret>& key, const std::string& name,
                   const fs::path& unpacking) {
    fs::create_directory(unpacking);
    fs::permissions(unpacking, fs::perms::owner_all);
    std::string contents;
    if (reader.has_database()) {
        const platform::File database = platform::create_private_file(incoming(unpacking, database_name));
        reader.copy_database_to(database);
        platform::flush_to_disk(database);
        contents = check_database(incoming(unpacking, database_name), name);
    }
    if (key) platform::write_atomically(incoming(unpacking, key_name), key_text(*key));

    const fs::path data_folder = unpacking.parent_path();
    const std::array owners{data_folder, data_folder / database_name, data_folder / key_name};
    for (const fs::directory_entry& file : fs::directory_iterator(unpacking)) platform::give_to_owner_of(owners, file);
    platform::give_to_owner_of(owners, unpacking);
    return contents;
}

fs::path free_name_for_replaced(const fs::path& data_folder) {
    for (std::time_t second = std::time(nullptr);; ++second) {
        fs::path name = data_folder / fmt::format("replaced-{:%Y%m%d-%H%M%S}", fmt::gmtime(second));
        if (!is_present(name)) return name;
    }
}

}  // namespace

std::string restore(const std::string& file, const fs::path& data_folder) {
    const std::string name = file == "-" ? "standard input" : file;
    const platform::File source = open_source(file, name);
    BackupReader reader(source, name);
    const auto key = reader.key() || file == "-" ? reader.key() : key_beside(file);

    const platform::FileLock lock = lock_data_folder(data_folder, "stop it first");
    std::string contents;
    try {
        finish_restore(data_folder);
        contents = unpack(reader, key, name, data_folder / unpacking_name);
        platform::replace_durably(data_folder / unpacking_name, data_folder / committed_name);
    } catch (const std::runtime_error& error) {
        std::error_code ignored;
        fs::remove_all(data_folder / unpacking_name, ignored);
        if (dynamic_cast<const RefusedFile*>(&error) != nullptr) throw;
        throw std::runtime_error("cannot restore into " + data_folder.string() + ": " + error.what());
    }
    const auto replaced = finish_restore(data_folder);

    std::string message = "Restored into " + data_folder.string() + ":\n";
    if (reader.has_database()) message += "  the database (" + contents + ")\n";
    if (key) {
        message += "  the key " + net::to_hex(net::KeyPair::from_secret(*key).public_key.bytes) +
                   (reader.key() ? "\n" : ", from the server.key beside it\n");
    } else if (is_present(data_folder / key_name)) {
        message += "The backup has no key, so the server keeps the one that it has.\n";
    } else {
        message += "The backup has no key. Restore its server.key too, or the server will make a new one.\n";
    }
    if (replaced) message += "What was there is kept in " + replaced->string() + '\n';
    return message;
}

std::optional<fs::path> finish_restore(const fs::path& data_folder) {
    if (is_present(data_folder / unpacking_name)) fs::remove_all(data_folder / unpacking_name);
    const fs::path committed = data_folder / committed_name;
    if (!is_present(committed)) return std::nullopt;

    for (const std::string name : {database_name, key_name}) {
        if (!is_present(incoming(committed, name))) continue;
        // SQLite would apply the old database's journal to the new one.
        for (const char* suffix : {"-journal", "-wal", "-shm", ""}) {
            const std::string old = name + suffix;
            if (is_present(data_folder / old)) fs::rename(data_folder / old, committed / old);
        }
        platform::replace_durably(incoming(committed, name), data_folder / name);
    }
    if (fs::is_empty(committed)) {
        fs::remove(committed);
        return std::nullopt;
    }
    fs::path replaced = free_name_for_replaced(data_folder);
    platform::replace_durably(committed, replaced);
    return replaced;
}

}  // namespace scrump::server
