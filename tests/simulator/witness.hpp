#pragma once

#include <map>
#include <mutex>

#include "server/rooms/server_config.hpp"

namespace scrump::test {

/// What really happened in the rooms, seen from inside the server through its recorder hook.
class Witness {
public:
    struct Step {
        std::vector<Entity> entities;
        std::vector<Input> inputs;
    };

    /// Replaces `config.make_recorder`. The witness must outlive the server.
    void attach(server::ServerConfig& config);
    void keep_steps() { keeps_steps_ = true; }

    int count(int room, Slot subject, EventKind kind) const;
    /// Those since the last call, oldest first.
    std::vector<Step> take_steps(int room);

private:
    class Recorder;

    mutable std::mutex mutex_;
    bool keeps_steps_ = false;
    std::map<std::tuple<int, Slot, EventKind>, int> counts_;
    std::map<int, std::vector<Step>> steps_;
};

}  // namespace scrump::test
