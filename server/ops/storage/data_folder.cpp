#include "server/ops/storage/data_folder.hpp"

#include <thread>

#include "server/ops/storage/refused_file.hpp"
#include "server/ops/storage/restore.hpp"
#include "shared/platform/file_access.hpp"

namespace scrump::server {
namespace {

std::filesystem::path nearest_that_exists(const std::filesystem::path& path) {
    std::filesystem::path existing = std::filesystem::absolute(path);
    for (std::error_code ignored; !std::filesystem::exists(existing, ignored);) existing = existing.parent_path();
    return existing;
}

void create_folder(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::create_directories(path, error)) {
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, error);
    }
    if (!error) return;
    const std::filesystem::path existing = nearest_that_exists(path);
    if (std::filesystem::is_directory(existing)) require_access(existing, true);
    throw RefusedFile("cannot create the data folder " + path.string() + ": " + error.message());
}

/// Copies of the database and the key that were being made when a server stopped.
void remove_drafts(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().filename().string();
        const std::string stem = entry.path().stem().string();
        const bool is_ours =
            stem == key_name || stem == database_name || stem == "backup.db" || stem.starts_with("backup-schema-");
        if (is_ours && (name.ends_with(".new") || name.ends_with(".new-journal")))
            std::filesystem::remove(entry, ignored);
    }
}

}  // namespace

platform::FileLock lock_data_folder(const std::filesystem::path& folder, const char* cure) {
    create_folder(folder);
    require_access(folder, true);
    // Another server that is starting may be looking at this folder for a moment.
    for (int tries = 0; tries < 10; ++tries) {
        if (const auto lock = platform::FileLock::try_to_take_folder(folder)) return *lock;
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    throw FolderInUse("the data folder " + folder.string() + " is in use by another server; " + cure);
}

DataFolder::DataFolder(std::filesystem::path path)
    : path_(std::move(path)), lock_(lock_data_folder(path_, "give each server its own --data-dir")) {
    finish_restore(path_);
    remove_drafts(path_);
    require_access(key_file(), false);
    require_access(database_file(), true);

    // They hold players' addresses, and release 1 left them open to every user.
    using std::filesystem::perms;
    for (const auto& file : {database_file(), backup_file()}) {
        std::error_code not_ours;
        std::filesystem::permissions(file, perms::group_all | perms::others_all, std::filesystem::perm_options::remove,
                                     not_ours);
    }
}

void check_folder_can_be_written(const std::filesystem::path& folder) {
    const std::filesystem::path existing = nearest_that_exists(folder);
    if (!is_directory(existing)) {
        throw RefusedFile("cannot create the data folder " + folder.string() + ": " + existing.string() + " is a file");
    }
    require_access(existing, true);
}

void check_data_folder(const std::filesystem::path& folder) {
    check_folder_can_be_written(folder);
    if (std::error_code unreadable; !exists(folder, unreadable)) return;
    require_access(folder / key_name, false);
    require_access(folder / database_name, true);
}

DataFolder::~DataFolder() { remove_drafts(path_); }

bool holds_server_data(const std::filesystem::path& folder) {
    std::error_code unreadable;
    return exists(folder / key_name, unreadable) || exists(folder / database_name, unreadable);
}

bool is_in_use(const std::filesystem::path& folder) { return platform::FileLock::is_folder_taken(folder); }

void require_access(const std::filesystem::path& path, bool to_write) {
    if (const auto problem = platform::access_problem(path, to_write)) {
        throw RefusedFile("the server " + *problem + ", or choose another --data-dir");
    }
}

}  // namespace scrump::server
