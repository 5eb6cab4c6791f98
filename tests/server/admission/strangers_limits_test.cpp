#include <gtest/gtest.h>

#include "server/admission/cookie_jar.hpp"
#include "server/admission/guess_limit.hpp"
#include "server/admission/handshake_budget.hpp"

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

int guesses_allowed(GuessLimit& limit, net::Time now, const std::function<net::Ip(int)>& address_of) {
    int allowed = 0;
    for (int guess = 0; guess < 200; ++guess) {
        if (!limit.allows(now, address_of(guess), {}, "secret")) continue;
        limit.note_wrong(now, address_of(guess), {});
        ++allowed;
    }
    return allowed;
}

TEST(GuessLimit, CountsAnIpv6PrefixAsOneGuesserAndForgetsItLater) {
    const auto varying = [](std::size_t byte) {
        return [byte](int guess) {
            net::Ip address{{0x20, 0x01, 0x0d, 0xb8}};
            address.bytes.at(byte) = static_cast<std::uint8_t>(guess);
            return address;
        };
    };
    GuessLimit limit;
    const net::Time later{std::chrono::minutes{1}};
    EXPECT_EQ(guesses_allowed(limit, {}, varying(15)), 8);
    EXPECT_EQ(guesses_allowed(limit, net::Time{std::chrono::seconds{1}}, varying(15)), 3);
    EXPECT_EQ(guesses_allowed(limit, later, varying(7)), 16);
    EXPECT_EQ(guesses_allowed(limit, later,
                              [](int guess) { return net::Ip::v4(192, 0, 2, static_cast<std::uint8_t>(guess)); }),
              200);
    limit.note_wrong(later + std::chrono::minutes{1}, {}, {});
    EXPECT_EQ(limit.networks_kept(), 2U);
}

TEST(GuessLimit, KnowingOnePasswordBuysNoGuessesAtAnother) {
    GuessLimit limit;
    guesses_allowed(limit, {}, [](int) { return net::Ip{}; });
    limit.note_right({}, "known");
    EXPECT_TRUE(limit.allows({}, {}, {}, "known"));
    EXPECT_FALSE(limit.allows({}, {}, {}, "secret"));
}

}  // namespace
}  // namespace scrump::server
