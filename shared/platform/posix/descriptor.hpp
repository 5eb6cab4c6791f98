#pragma once

#include <fcntl.h>

#include <cerrno>

#include "shared/platform/file.hpp"

namespace scrump::platform {

inline int descriptor_of(Handle handle) { return static_cast<int>(handle.number); }
inline int descriptor_of(const File& file) { return descriptor_of(file.handle()); }

inline std::error_code last_error() { return {errno, std::generic_category()}; }

inline constexpr mode_t owner_only = S_IRUSR | S_IWUSR;

/// If it fails, the file is empty and `last_error` says why.
inline File open_file(const std::filesystem::path& path, int flags, mode_t mode = 0) {
    return File{Handle{::open(path.c_str(), flags | O_CLOEXEC, mode)}};
}

inline File open_folder(const std::filesystem::path& path) { return open_file(path, O_RDONLY | O_DIRECTORY); }

}  // namespace scrump::platform
