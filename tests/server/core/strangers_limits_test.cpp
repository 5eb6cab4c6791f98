#include <gtest/gtest.h>

#include "server/core/cookie_jar.hpp"
#include "server/core/handshake_budget.hpp"

namespace scrump::server {
namespace {

using namespace std::chrono_literals;

constexpr net::Ip one = net::Ip::v4(127, 0, 0, 1);
constexpr net::Ip another = net::Ip::v4(127, 0, 0, 2);
constexpr net::Time start{1h};

TEST(Cookie, IsGoodOnlyForItsAddressAndPortAndForTenToTwentySeconds) {
    const CookieJar jar({1});
    const net::Cookie cookie = jar.issue(start + 9s, {one, 5});
    EXPECT_TRUE(jar.accepts(start + 19s, {one, 5}, cookie));
    EXPECT_FALSE(jar.accepts(start + 20s, {one, 5}, cookie));
    EXPECT_FALSE(jar.accepts(start + 9s, {one, 6}, cookie));
    EXPECT_FALSE(jar.accepts(start + 9s, {another, 5}, cookie));
    EXPECT_FALSE(CookieJar({2}).accepts(start + 9s, {one, 5}, cookie));
}

TEST(HandshakeBudget, LetsACrowdInFromOneAddress) {
    const auto budget = std::make_unique<HandshakeBudget>(1);
    for (std::uint16_t port = 1; port <= 2000; ++port) ASSERT_TRUE(budget->take(start, {one, port}));
}

TEST(HandshakeBudget, ChargesNoNeighbourForSocketsThatKeepStartingAgain) {
    const auto budget = std::make_unique<HandshakeBudget>(1);
    int granted = 0;
    for (int count = 0; count < 10000; ++count) {
        granted += budget->take(start, {one, static_cast<std::uint16_t>(count % 100)}) ? 1 : 0;
    }
    EXPECT_EQ(granted, 800);
    for (std::uint16_t port = 1000; port < 2000; ++port) ASSERT_TRUE(budget->take(start, {one, port}));
}

TEST(HandshakeBudget, KeepsNothingOfThoseWhoJoinedLongAgo) {
    const auto budget = std::make_unique<HandshakeBudget>(1);
    for (std::uint16_t port = 1; port <= 1000; ++port) ASSERT_TRUE(budget->take(start + port * 1s, {one, port}));
    EXPECT_EQ(budget->sockets_kept(), 1U);
}

TEST(HandshakeBudget, DoesNotForgetASocketThatIsStillLimited) {
    const auto budget = std::make_unique<HandshakeBudget>(1);
    int granted = 0;
    for (net::Time now = start; now <= start + 10s; now += 10ms) granted += budget->take(now, {one, 1}) ? 1 : 0;
    EXPECT_EQ(granted, 8 + 20);
}

TEST(HandshakeBudget, BoundsOneAddressWithManyPortsAndStillServesOthers) {
    const auto budget = std::make_unique<HandshakeBudget>(1);
    int granted = 0;
    std::uint16_t port = 0;
    for (net::Time now = start; now < start + 10s; now += 50us) granted += budget->take(now, {one, ++port}) ? 1 : 0;
    EXPECT_LT(granted, 13000);
    EXPECT_TRUE(budget->take(start + 10s, {another, 1}));
}

}  // namespace
}  // namespace scrump::server
