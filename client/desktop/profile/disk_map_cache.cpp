#include "client/desktop/profile/disk_map_cache.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "client/desktop/profile/log.hpp"
#include "client/desktop/profile/stored_file.hpp"

namespace scrump::desktop {
namespace fs = std::filesystem;

std::optional<net::Bytes> DiskMapCache::find(const net::Sha256& hash) {
    const fs::path file = folder_ / net::to_hex(hash);
    try {
        const auto contents = read_stored(file, bounds_.bytes);
        if (!contents) return std::nullopt;
        net::Bytes map(contents->begin(), contents->end());
        if (net::sha256(map) != hash) return std::nullopt;
        fs::last_write_time(file, fs::file_time_type::clock::now());
        return map;
    } catch (const std::runtime_error& error) {
        log_warning(std::string{"map cache: "} + error.what());
        return std::nullopt;
    }
}

void DiskMapCache::store(const net::Sha256& hash, net::ByteView map) {
    try {
        fs::create_directories(folder_);
        write_stored(folder_ / net::to_hex(hash), {reinterpret_cast<const char*>(map.data()), map.size()});
        evict();
    } catch (const std::runtime_error& error) {
        log_warning(std::string{"map cache: "} + error.what());
    }
}

void DiskMapCache::evict() const {
    std::vector<std::pair<fs::file_time_type, fs::path>> maps;
    for (const auto& entry : fs::directory_iterator{folder_}) {
        const bool is_ours = entry.is_regular_file() && net::key_from_hex(entry.path().stem().string());
        if (is_ours) maps.emplace_back(entry.last_write_time(), entry.path());
    }
    std::ranges::sort(maps, std::greater{});
    std::uintmax_t bytes = 0;
    for (std::size_t newer = 0; newer < maps.size(); ++newer) {
        bytes += fs::file_size(maps[newer].second);
        if (bytes > bounds_.bytes || newer >= bounds_.maps) fs::remove(maps[newer].second);
    }
}

}  // namespace scrump::desktop
