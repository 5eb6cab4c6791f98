#include "server/runtime/layout.hpp"

#include <algorithm>

namespace scrump::server {
namespace {

/// About 1.5 ms of work. Each shift costs a wake-up, which a smaller one would not repay.
constexpr int places_per_block = 256;
constexpr int max_shifts = 4;

int divide_up(int total, int each) { return (total + each - 1) / each; }

}  // namespace

Layout Layout::plan(int rooms, int room_size, int most_threads, int connections_per_socket) {
    Layout layout{.threads = std::clamp(most_threads, 1, std::min(rooms, max_worker_sockets)),
                  .rooms_per_block = places_per_block / room_size,
                  .connections_per_socket = connections_per_socket};
    const int rooms_per_thread = divide_up(rooms, layout.threads);
    // Each thread has at least this many blocks, so no worker is left without a room.
    const int blocks = divide_up(rooms / layout.threads, layout.rooms_per_block);
    layout.shifts = std::min({blocks, max_shifts, max_worker_sockets / layout.threads});

    const int rounds_of_blocks = divide_up(rooms_per_thread, layout.rooms_per_block * layout.shifts);
    const int most_rooms = std::min(rounds_of_blocks * layout.rooms_per_block, rooms_per_thread);
    layout.sockets_per_worker =
        std::min(divide_up(most_rooms * room_size, connections_per_socket), max_worker_sockets / layout.workers());
    return layout;
}

Assignment Layout::assignment_of(int worker, int room_count) const {
    Assignment assignment{.rooms = {}, .delay = delay_of(worker)};
    for (int room = 0; room < room_count; ++room) {
        if (worker_of_room(room) == worker) assignment.rooms.push_back(room);
    }
    return assignment;
}

}  // namespace scrump::server
