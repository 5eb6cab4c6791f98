#include "server/runtime/layout.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace scrump::server {
namespace {

Layout plan(int rooms, int max_players, int threads, int connections_per_socket = 42) {
    return Layout::plan(rooms, max_players, threads, connections_per_socket);
}

TEST(Layout, ASmallServerWakesOnceATick) {
    EXPECT_EQ(plan(1, 128, 8).workers(), 1);
    EXPECT_EQ(plan(16, 16, 1).workers(), 1);
    EXPECT_EQ(plan(64, 16, 4).shifts, 1);
}

TEST(Layout, ABusyThreadSpreadsItsShiftsEvenlyOverTheTick) {
    const Layout layout = plan(128, 16, 2);
    ASSERT_EQ(layout.workers(), 8);
    for (int worker = 0; worker < layout.workers(); ++worker) {
        EXPECT_EQ(layout.thread_of(worker), worker % 2);
        EXPECT_EQ(layout.delay_of(worker), protocol::tick_length * (worker / 2) / 4);
    }
}

TEST(Layout, TheFirstRoomsToFillShareAShift) {
    const Layout layout = plan(64, 16, 1);
    for (int room = 0; room < 64; ++room) EXPECT_EQ(layout.worker_of_room(room), room / 16);
}

TEST(Layout, EveryWorkerHasARoomAndSocketsForItsPlayers) {
    for (const int rooms : {1, 2, 3, 15, 16, 17, 33, 65, 100, 255, 256, 511, 512}) {
        for (const int max_players : {1, 3, 16, 100, 128}) {
            for (const int threads : {1, 2, 3, 7, 64, 127, 300}) {
                SCOPED_TRACE(testing::Message() << rooms << " rooms of " << max_players << " on " << threads);
                const Layout layout = plan(rooms, max_players, threads);
                std::vector<int> places(layout.workers());
                for (int room = 0; room < rooms; ++room) places.at(layout.worker_of_room(room)) += max_players;

                EXPECT_GT(std::ranges::min(places), 0);
                EXPECT_GE(layout.sockets_per_worker, 1);
                EXPECT_LE(layout.workers() * layout.sockets_per_worker, Layout::max_worker_sockets);
                const bool no_more_fit = layout.sockets_per_worker == Layout::max_worker_sockets / layout.workers();
                EXPECT_TRUE(no_more_fit || std::ranges::max(places) <= layout.sockets_per_worker * 42);
            }
        }
    }
}

}  // namespace
}  // namespace scrump::server
