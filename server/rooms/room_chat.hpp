#pragma once

#include <span>

#include "server/rooms/member.hpp"

namespace scrump::server {

/// Decides what becomes of each line that a room's members type: it is passed on, refused, or taken for a command.
class RoomChat {
public:
    explicit RoomChat(WorkerOutput& output) : output_(output) {}

    void handle(net::Time now, Member& speaker, std::string_view text, std::span<Member* const> members,
                const Roster& roster);

private:
    bool is_too_fast(net::Time now, Member& speaker);

    WorkerOutput& output_;
    TokenBucket newcomers_allowance_;
};

}  // namespace scrump::server
