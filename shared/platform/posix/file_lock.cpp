#include "shared/platform/file_lock.hpp"

#include <sys/file.h>

#include "shared/platform/posix/descriptor.hpp"

namespace scrump::platform {
namespace {

File open_lock_file(const std::filesystem::path& path) {
    File file = open_file(path, O_CREAT | O_RDWR, owner_only);
    if (!file) throw std::system_error(last_error());
    return file;
}

/// False only if another has it: a file system that has no locks is still usable.
bool try_to_lock(const File& file, int kind) {
    return !file || ::flock(descriptor_of(file), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace

std::optional<FileLock> FileLock::try_to_take(const std::filesystem::path& file) {
    FileLock lock(open_lock_file(file));
    if (!try_to_lock(*lock.file_, LOCK_EX)) return std::nullopt;
    return lock;
}

FileLock FileLock::wait_for(const std::filesystem::path& file) {
    FileLock lock(open_lock_file(file));
    ::flock(descriptor_of(*lock.file_), LOCK_EX);
    return lock;
}

std::optional<FileLock> FileLock::try_to_take_folder(const std::filesystem::path& folder) {
    FileLock lock(open_folder(folder));
    if (!try_to_lock(*lock.file_, LOCK_EX)) return std::nullopt;
    return lock;
}

bool FileLock::is_folder_taken(const std::filesystem::path& folder) {
    return !try_to_lock(open_folder(folder), LOCK_SH);
}

}  // namespace scrump::platform
