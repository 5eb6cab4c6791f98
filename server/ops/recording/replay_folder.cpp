#include "server/ops/recording/replay_folder.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <system_error>

namespace scrump::server {
namespace {

namespace fs = std::filesystem;

/// A full folder is cleared this far below its quota, so that it is not listed again for every write.
constexpr std::uintmax_t headroom_share = 64;

/// Names sort by age.
std::string name_for(std::int64_t started_at_ms, int room) {
    return fmt::format("{:%Y%m%d-%H%M%S}-{:03}-room{:03}.replay", fmt::gmtime(started_at_ms / 1000),
                       started_at_ms % 1000, room);
}

bool is_given_name(const std::string& name) {
    constexpr std::string_view form = "########-######-###-room###.replay";
    return std::ranges::equal(form, name, [](char wanted, char found) {
        return wanted == '#' ? found >= '0' && found <= '9' : found == wanted;
    });
}

std::map<std::string, std::uintmax_t> list_replays(const fs::path& folder) {
    std::map<std::string, std::uintmax_t> sizes;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        std::error_code vanished;
        if (!is_given_name(name) || !fs::is_regular_file(entry.symlink_status(vanished))) continue;
        if (const auto size = entry.file_size(vanished); !vanished) sizes[name] = size;
    }
    return sizes;
}

[[noreturn]] void fail(const fs::path& path) { throw std::system_error(errno, std::generic_category(), path); }

}  // namespace

ReplayFolder::ReplayFolder(fs::path path, std::uintmax_t quota_bytes)
    : path_(std::move(path)), quota_bytes_(quota_bytes), used_bytes_(quota_bytes) {}

void ReplayFolder::make_room(std::uintmax_t bytes) {
    if (used_bytes_ + bytes > quota_bytes_) {
        // Counted afresh, since the host may have moved some away.
        const auto sizes = list_replays(path_);
        used_bytes_ = 0;
        for (const auto& [name, size] : sizes) used_bytes_ += size;

        const std::uintmax_t headroom = used_bytes_ + bytes > quota_bytes_ ? quota_bytes_ / headroom_share : 0;
        for (const auto& [name, size] : sizes) {
            if (used_bytes_ + bytes + headroom <= quota_bytes_) break;
            if (open_names_.contains(name)) continue;
            fs::remove(path_ / name);
            used_bytes_ -= size;
        }
    }
    if (used_bytes_ + bytes > quota_bytes_) throw std::runtime_error("the rounds in play fill --replay-quota");
    used_bytes_ += bytes;
}

ReplayFolder::File::File(ReplayFolder& folder, std::int64_t started_at_ms, int room) : folder_(folder) {
    if (::mkdir(folder_.path_.c_str(), ACCESSPERMS) != 0 && errno != EEXIST) fail(folder_.path_);
    for (; !descriptor_; ++started_at_ms) {
        name_ = name_for(started_at_ms, room);
        descriptor_ = Descriptor(::open(path().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE));
        if (!descriptor_ && errno != EEXIST) fail(path());
    }
    folder_.open_names_.insert(name_);
}

ReplayFolder::File::~File() { folder_.open_names_.erase(name_); }

void ReplayFolder::File::append(net::ByteView bytes) {
    folder_.make_room(bytes.size());
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_.number(), bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) fail(path());
        size_ += written;
        bytes = bytes.subspan(written);
    }
}

void ReplayFolder::File::discard() const { ::unlink(path().c_str()); }

}  // namespace scrump::server
