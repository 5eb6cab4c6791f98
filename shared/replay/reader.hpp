#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <vector>

#include "shared/game/level.hpp"
#include "shared/replay/chunk.hpp"
#include "shared/replay/replay_error.hpp"

namespace scrump::replay {

/// A replay that has been checked from end to end, and has at least one tick. It keeps only one chunk in memory.
/// Everything here throws ReplayError.
class Reader {
public:
    static Reader open(const std::filesystem::path& file);
    /// `name` is for errors.
    Reader(std::unique_ptr<std::istream> file, std::string name);

    std::uint32_t version() const { return version_; }
    const Header& header() const { return header_; }
    const std::shared_ptr<const Level>& level() const { return level_; }
    int tick_count() const { return tick_count_; }
    /// The file stops before its end record: the server crashed, ran out of room, or is still writing it.
    bool is_cut_short() const { return !has_end_; }

    /// The chunk that holds `tick`, which is below `tick_count`. It lasts until another is asked for.
    const Chunk& chunk_at(int tick);

private:
    struct Place {
        int first_tick = 0;
        std::streamoff offset = 0;
    };

    /// False when there is no next one.
    bool scan_record(std::streamoff offset);
    /// Runs `read`, and says in any error where the damage is.
    void read_at(std::streamoff offset, int tick, const auto& read);

    std::unique_ptr<std::istream> file_;
    std::string name_;
    std::uint32_t version_ = 0;
    Header header_;
    std::shared_ptr<const Level> level_;
    std::vector<Place> places_;
    int tick_count_ = 0;
    bool has_end_ = false;
    Chunk chunk_;
};

}  // namespace scrump::replay
