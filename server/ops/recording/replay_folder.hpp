#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

#include "shared/net/datagram.hpp"
#include "shared/platform/file.hpp"

namespace scrump::server {

/// The folder of replays, kept within a quota by deleting the oldest. It counts and deletes only plain files
/// with the names that it gives, so renaming a replay keeps it. Failures throw std::runtime_error with the cause.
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

    ReplayFolder(std::filesystem::path path, std::uintmax_t quota_bytes);

private:
    void make_room(std::uintmax_t bytes);

    std::filesystem::path path_;
    std::uintmax_t quota_bytes_;
    /// Never less than the truth, so the folder is listed only when this says that it may be full.
    std::uintmax_t used_bytes_;
    std::set<std::string> open_names_;
};

}  // namespace scrump::server
