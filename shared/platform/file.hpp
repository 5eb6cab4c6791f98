#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace scrump::platform {

/// The system's name for something that is open. It owns nothing.
struct Handle {
    std::intptr_t number = -1;  ///< The default names nothing.
};

/// Owns an open file, folder or pipe, or nothing.
class File {
public:
    explicit File(Handle handle = {}) : handle_(handle) {}
    File(File&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    File& operator=(File&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~File();

    struct Written {
        std::size_t bytes = 0;
        std::error_code error;
    };
    /// Writes all of `bytes`, unless there is an error.
    Written write(std::string_view bytes) const;

    Handle handle() const { return handle_; }
    explicit operator bool() const { return handle_.number >= 0; }

private:
    Handle handle_;
};

// Each of these throws std::system_error.

/// Makes an empty file. The result owns nothing if the name is taken.
File create_new_file(const std::filesystem::path& file);

/// Makes an empty file that only this user can open, in place of any that is there.
File create_private_file(const std::filesystem::path& file);

/// Moves a finished file into place so that, even after a power cut, `to` is whole: either the old or the new.
void replace_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// After a crash the file has all its old contents or all its new ones. Only this user can open it. Unlike
/// `replace_durably` it does not wait for the folder to reach the disk, and several processes may do it at once.
void write_atomically(const std::filesystem::path& file, std::string_view contents);

}  // namespace scrump::platform
