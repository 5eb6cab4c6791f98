#pragma once

#include <filesystem>
#include <memory>
#include <optional>

namespace scrump::platform {

/// A claim that other processes can see, on a file that is made for it. It ends with the last copy, or the process.
class FileLock {
public:
    /// Unset if another has it. Both throw std::system_error if the file cannot be opened.
    static std::optional<FileLock> try_to_take(const std::filesystem::path& file);
    static FileLock wait_for(const std::filesystem::path& file);

private:
    explicit FileLock(const std::filesystem::path& file);

    std::shared_ptr<const int> descriptor_;
};

}  // namespace scrump::platform
