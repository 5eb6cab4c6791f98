#include "server/ops/storage/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <thread>

#include "server/ops/storage/refused_file.hpp"

namespace scrump::server {
namespace {

void sync_to_disk(const std::filesystem::path& path) {
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    if (!file || ::fsync(file.number()) != 0) throw std::system_error(errno, std::generic_category());
}

Descriptor open_folder(const std::filesystem::path& path) {
    return Descriptor{::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
}

/// Locking the folder itself needs no file, so it works on a full disk.
bool is_locked_by_another(const Descriptor& folder, int kind) {
    return folder && ::flock(folder.number(), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

void create_folder(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::create_directories(path, error)) {
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, error);
    }
    if (!error) return;
    std::filesystem::path existing = std::filesystem::absolute(path);
    for (std::error_code ignored; !std::filesystem::exists(existing, ignored);) existing = existing.parent_path();
    if (std::filesystem::is_directory(existing)) require_access(existing, true);
    throw RefusedFile("cannot create the data folder " + path.string() + ": " + error.message());
}

}  // namespace

DataFolder::DataFolder(std::filesystem::path path) : path_(std::move(path)) {
    create_folder(path_);
    require_access(path_, true);
    lock_ = open_folder(path_);
    // Another server that is starting may be looking at this folder for a moment.
    for (int tries = 1; is_locked_by_another(lock_, LOCK_EX); ++tries) {
        if (tries == 10) {
            throw FolderInUse("the data folder " + path_.string() +
                              " is in use by another server; give each server its own --data-dir");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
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

bool holds_server_data(const std::filesystem::path& folder) {
    std::error_code unreadable;
    return exists(folder / "server.key", unreadable) || exists(folder / "scrump.db", unreadable);
}

bool is_in_use(const std::filesystem::path& folder) { return is_locked_by_another(open_folder(folder), LOCK_SH); }

void require_access(const std::filesystem::path& path, bool to_write) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return;
    const int wanted = R_OK | (to_write ? W_OK : 0) | (S_ISDIR(status.st_mode) ? X_OK : 0);
    if (::faccessat(AT_FDCWD, path.c_str(), wanted, AT_EACCESS) == 0) return;

    const int cause = errno;
    const std::string cure = cause == EROFS                 ? "Mount it for writing"
                             : status.st_uid == ::geteuid() ? "Run chmod u+rwX on it"
                                                            : fmt::format("Run chown -R {} on it", ::geteuid());
    throw RefusedFile(fmt::format(
        "the server runs as uid {}, which needs to {} {}, and cannot: {}. It belongs to uid {}, with mode {:04o}. {}, "
        "or choose another --data-dir",
        ::geteuid(), to_write ? "read and write" : "read", path.string(), std::generic_category().message(cause),
        status.st_uid, status.st_mode & ALLPERMS, cure));
}

Descriptor create_private_file(const std::filesystem::path& file) {
    ::unlink(file.c_str());
    Descriptor created{::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR)};
    if (!created) throw std::system_error(errno, std::generic_category(), file.string());
    return created;
}

void replace_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
    sync_to_disk(from);
    std::filesystem::rename(from, to);
    sync_to_disk(std::filesystem::absolute(to).parent_path());
}

}  // namespace scrump::server
