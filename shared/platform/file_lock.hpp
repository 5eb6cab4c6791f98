#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "shared/platform/file.hpp"

namespace scrump::platform {

/// A claim that other processes can see. It ends with the last copy, or the process.
class FileLock {
public:
    /// On a file that is made for it. Unset if another has it. Both throw std::system_error if the file cannot be
    /// opened.
    static std::optional<FileLock> try_to_take(const std::filesystem::path& file);
    static FileLock wait_for(const std::filesystem::path& file);

    /// On a folder, even when the disk is full. Unset if another has it.
    static std::optional<FileLock> try_to_take_folder(const std::filesystem::path& folder);
    /// Asking keeps others from taking it for a moment.
    static bool is_folder_taken(const std::filesystem::path& folder);

private:
    explicit FileLock(File file) : file_(std::make_shared<File>(std::move(file))) {}

    std::shared_ptr<const File> file_;
};

}  // namespace scrump::platform
