#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "server/rooms/server_config.hpp"

namespace scrump::test {

inline double distance_to(const Rect& box, Vec2 from) {
    const Vec2 nearest{std::clamp(from.x, box.min.x, box.max.x), std::clamp(from.y, box.min.y, box.max.y)};
    return length(from - nearest).to_double();
}

/// What really happened in the rooms, seen from inside the server through its recorder hook.
class Witness {
public:
    struct Step {
        std::vector<Entity> entities;
        std::vector<Input> inputs;
    };

    /// A swing, a throw, a hit, a bite or a knock-out.
    struct Blow {
        std::uint32_t tick = 0;
        Event event;
        /// For a throw: how far the cashew really was from its victim's body, a tick before.
        std::optional<double> cashew_gap_px;
    };

    /// Replaces `config.make_recorder`. The witness must outlive the server.
    void attach(server::ServerConfig& config);
    void keep_steps() { keeps_steps_ = true; }

    int count(int room, Slot subject, EventKind kind) const;
    /// Oldest first.
    std::vector<Blow> blows(int room) const;
    /// Those since the last call, oldest first.
    std::vector<Step> take_steps(int room);

private:
    class Recorder;

    mutable std::mutex mutex_;
    bool keeps_steps_ = false;
    std::map<std::tuple<int, Slot, EventKind>, int> counts_;
    std::map<int, std::vector<Step>> steps_;
    std::map<int, std::vector<Blow>> blows_;
};

}  // namespace scrump::test
