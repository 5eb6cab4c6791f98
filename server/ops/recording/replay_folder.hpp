#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <set>
#include <string>

#include "shared/net/datagram.hpp"
#include "shared/platform/file.hpp"

namespace scrump::server {

/// The folder of replays, kept within a quota and its share of the disk by deleting the oldest. It counts and deletes
/// only plain files with the names that it gives, so renaming a replay keeps it.
/// Failures throw std::runtime_error with the cause.
class ReplayFolder {
public:
    /// A replay that is being written, and so is safe from the quota until it is destroyed.
    class File {
    public:
        /// Never replaces a file.
        File(ReplayFolder& folder, std::int64_t started_at_ms, int room);
        File(const File&) = delete;
        ~File();

        void append(net::ByteView bytes);
        /// Deletes it, for when it holds nothing that could be played.
        void discard() const;

        std::filesystem::path path() const { return folder_.path_ / name_; }
        std::uintmax_t size() const { return size_; }

    private:
        ReplayFolder& folder_;
        std::string name_;
        platform::File file_;
        std::uintmax_t size_ = 0;
    };

    /// How many more bytes of the disk replays may take. It is negative if they must give some up.
    using DiskLeft = std::function<std::intmax_t()>;

    /// Without `keep_files_open`, a replay is open only during a write, so that any number of rooms take one of the
    /// process's open files. Renaming one then cuts it short.
    ReplayFolder(std::filesystem::path path, std::uintmax_t quota_bytes, DiskLeft disk_left = {},
                 bool keep_files_open = false);

private:
    void keep_within_quota(std::uintmax_t bytes);
    void keep_within_disk(std::uintmax_t bytes);

    std::filesystem::path path_;
    std::uintmax_t quota_bytes_;
    DiskLeft disk_left_;
    bool keep_files_open_;
    /// Never less than the truth, so the folder is listed only when this says that it may be full.
    std::uintmax_t used_bytes_;
    std::set<std::string> open_names_;
};

}  // namespace scrump::server
