#include "shared/platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace scrump::platform {

FileLock::FileLock(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) throw std::system_error(errno, std::generic_category());
    descriptor_.reset(new int(descriptor), [](const int* open) {
        ::close(*open);
        delete open;
    });
}

std::optional<FileLock> FileLock::try_to_take(const std::filesystem::path& file) {
    FileLock lock(file);
    if (::flock(*lock.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    return lock;
}

FileLock FileLock::wait_for(const std::filesystem::path& file) {
    FileLock lock(file);
    ::flock(*lock.descriptor_, LOCK_EX);
    return lock;
}

}  // namespace scrump::platform
