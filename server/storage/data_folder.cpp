#include "server/storage/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

namespace scrump::server {
namespace {

void sync_to_disk(const std::filesystem::path& path) {
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    if (!file || ::fsync(file.number()) != 0) throw std::system_error(errno, std::generic_category());
}

}  // namespace

DataFolder::DataFolder(std::filesystem::path path, Log& log) : path_(std::move(path)) {
    std::error_code error;
    if (std::filesystem::create_directories(path_, error)) {
        std::filesystem::permissions(path_, std::filesystem::perms::owner_all, error);
    }
    if (error) log.error("cannot create the data folder", {{"path", path_.string()}, {"cause", error.message()}});

    // Locking the folder itself needs no file, so it works on a full or read-only disk.
    lock_ = Descriptor{::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (lock_ && ::flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw std::runtime_error("the data folder " + path_.string() +
                                 " is in use by another server; give each server its own --data-dir");
    }
}

void replace_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
    sync_to_disk(from);
    std::filesystem::rename(from, to);
    sync_to_disk(std::filesystem::absolute(to).parent_path());
}

}  // namespace scrump::server
