#pragma once

#include "server/rooms/admission.hpp"
#include "server/rooms/worker.hpp"
#include "shared/net/time.hpp"
#include "shared/protocol/tick.hpp"

namespace scrump::server {

/// How rooms are dealt out to workers, and workers to threads and sockets. Socket 0 is the acceptor's.
///
/// A thread with many players runs several workers in shifts, spread over the tick. A short shift can be
/// held up for nearly a whole tick and still be on time, and its connections stay in the cache from reading
/// to sending.
struct Layout {
    /// A connection id's first byte names the socket.
    static constexpr int max_worker_sockets = 255;

    int threads = 1;
    int shifts = 1;
    /// A thread's rooms go to its shifts in blocks, so that a few players wake only one.
    int rooms_per_block = 1;
    int sockets_per_worker = 1;
    int connections_per_socket = 1 << 16;  ///< A socket is filled to this before the next is used.

    /// `room_size` is the largest room's.
    static Layout plan(int rooms, int room_size, int most_threads, int connections_per_socket);

    int workers() const { return threads * shifts; }
    int thread_of(int worker) const { return worker % threads; }
    /// How long after each tick's start the worker's shift begins.
    net::Duration delay_of(int worker) const { return protocol::tick_length * (worker / threads) / shifts; }

    int worker_of_room(int room) const {
        const int shift = room / threads / rooms_per_block % shifts;
        return shift * threads + room % threads;
    }
    int worker_for(const Handover& handover) const {
        return worker_of_room(std::visit([](const auto& each) { return each.room; }, handover));
    }

    Assignment assignment_of(int worker, int room_count) const;
    int first_socket_of(int worker) const { return 1 + worker * sockets_per_worker; }
    static int socket_of(net::ConnectionId id) { return static_cast<int>(id & 0xFF); }
};

}  // namespace scrump::server
