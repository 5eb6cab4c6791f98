#pragma once

#include <span>

#include "shared/platform/file.hpp"

// Files that are too large to hold in memory, or that have no name. Each function throws std::system_error.
namespace scrump::platform {

File open_to_read(const std::filesystem::path& file);
/// The file must exist. An error names it.
File open_to_append(const std::filesystem::path& file);
/// For a device or a named pipe, which must be written in place.
File open_to_write(const std::filesystem::path& file);
File open_standard_input();
File open_standard_output();

/// Fills `buffer`, unless the file ends first. Returns how many bytes it read.
std::size_t read_into(std::span<char> buffer, const File& file);
void write_all(const File& file, std::string_view bytes);
void flush_to_disk(const File& file);

std::uint64_t size_of(const File& file);
bool is_terminal(const File& file);

/// When root makes `path` for a service, this gives it to whoever owns the first of `models` that is not root's.
/// For any other user it does nothing.
void give_to_owner_of(std::span<const std::filesystem::path> models, const std::filesystem::path& path);

/// A private file that gets its name only when it is whole. Where the system allows, it has no name at all until
/// then, so that even a kill leaves nothing behind.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path name);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    const File& file() const { return file_; }
    /// As `replace_durably`.
    void commit();

private:
    std::filesystem::path name_;
    std::filesystem::path draft_name_;
    File file_;
    bool has_draft_name_ = false;
};

}  // namespace scrump::platform
