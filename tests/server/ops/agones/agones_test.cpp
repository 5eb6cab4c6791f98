#include <gtest/gtest.h>

#include "server/ops/agones/reservation.hpp"
#include "server/ops/agones/sidecar_replies.hpp"

namespace scrump::server {
namespace {

using namespace std::chrono_literals;

/// One pass, `at` after the start: what the count should become.
int pass(Reservation& reservation, net::Duration at, const std::string& last_allocated, int count, int players) {
    reservation.observe(last_allocated, net::Time{at});
    return reservation.correct_count(count, players, net::Time{at});
}

TEST(Reservation, WithNoAllocationTheCountIsThePlayers) {
    Reservation reservation;
    EXPECT_EQ(pass(reservation, 0s, "", 0, 3), 3);
    EXPECT_EQ(pass(reservation, 2s, "", 3, 1), 1);
    EXPECT_FALSE(reservation.party_due());
}

TEST(Reservation, APartyKeepsItsPlacesUntilItIsDue) {
    Reservation reservation;
    EXPECT_EQ(pass(reservation, 0s, "first", 6, 2), 6);
    EXPECT_EQ(pass(reservation, 29s, "first", 6, 3), 6);
    EXPECT_EQ(pass(reservation, 30s, "first", 6, 3), 3);
}

TEST(Reservation, EachAllocationHasItsOwnTimeToArrive) {
    Reservation reservation;
    pass(reservation, 0s, "first", 4, 0);
    pass(reservation, 10s, "first", 4, 4);
    pass(reservation, 20s, "second", 8, 4);
    EXPECT_EQ(pass(reservation, 49s, "second", 8, 4), 8);
    EXPECT_EQ(reservation.party_due(), net::Time{50s});
}

TEST(Reservation, OnceThePartyHasArrivedALeaverFreesAPlace) {
    Reservation reservation;
    pass(reservation, 0s, "first", 4, 0);
    EXPECT_EQ(pass(reservation, 2s, "first", 4, 5), 5);
    EXPECT_EQ(pass(reservation, 4s, "first", 5, 2), 2);
}

TEST(Reservation, ACountFromJustBeforeTheAllocationIsNoArrival) {
    Reservation reservation;
    EXPECT_EQ(pass(reservation, 0s, "first", 2, 2), 2);
    EXPECT_EQ(pass(reservation, 2s, "first", 6, 2), 6);
}

TEST(SidecarReplies, WhatProtobufLeavesOutIsZeroOrEmpty) {
    EXPECT_EQ(read_player_counter(R"({"name":"players","capacity":"64"})"), (PlayerCounter{0, 64}));
    const auto metadata = read_game_server_metadata(R"({"object_meta":{}})").value_or(GameServerMetadata{"?", true});
    EXPECT_EQ(metadata.last_allocated, "");
    EXPECT_FALSE(metadata.closed);
}

TEST(SidecarReplies, AnUnreadableReplyGivesNothing) {
    for (const char* reply : {"", "[]", "<html>", R"({"count":"many","object_meta":7})", R"({"count":"-1"})",
                              R"({"count":"99999999999"})"}) {
        EXPECT_FALSE(read_player_counter(reply)) << reply;
        EXPECT_FALSE(read_game_server_metadata(reply)) << reply;
    }
}

}  // namespace
}  // namespace scrump::server
