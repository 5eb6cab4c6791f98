#include "server/admission/access.hpp"

#include <gtest/gtest.h>

namespace scrump::server {
namespace {

bool ban_covers(const std::string& target, const std::string& address) {
    const Player player{.address = {net::parse_ip(address).value()}};
    TargetList list;
    list.add(parse_target(target).value());
    const bool listed = list.covers_until({}, player).has_value();
    EXPECT_EQ(listed, covers(*parse_target(target), player));
    return listed;
}

TEST(Target, ARangeCoversItsAddressesAndNoOthers) {
    EXPECT_TRUE(ban_covers("192.0.2.0/25", "192.0.2.127"));
    EXPECT_FALSE(ban_covers("192.0.2.0/25", "192.0.2.128"));
    EXPECT_FALSE(ban_covers("192.0.2.1", "192.0.2.2"));
    EXPECT_TRUE(ban_covers("2001:db8::/33", "2001:db8:7fff::1"));
    EXPECT_FALSE(ban_covers("2001:db8::/33", "2001:db8:8000::1"));
}

TEST(Target, AnIpv6AddressStandsForItsWholeNetworkUnlessGivenAsOne) {
    EXPECT_TRUE(ban_covers("2001:db8:1:2::5", "2001:db8:1:2:ffff::9"));
    EXPECT_FALSE(ban_covers("2001:db8:1:2::5", "2001:db8:1:3::5"));
    EXPECT_FALSE(ban_covers("2001:db8:1:2::5/128", "2001:db8:1:2::6"));
}

TEST(Target, NeitherFamilyCoversTheOther) {
    EXPECT_FALSE(ban_covers("::1", "192.0.2.1"));
    EXPECT_FALSE(ban_covers("::/0", "192.0.2.1"));
    EXPECT_FALSE(ban_covers("0.0.0.0/0", "2001:db8::1"));
}

TEST(Target, HasOneSpelling) {
    const std::pair<const char*, const char*> spellings[]{{"192.0.2.77/24", "192.0.2.0/24"},
                                                          {"192.0.2.1/32", "192.0.2.1"},
                                                          {"::ffff:192.0.2.1", "192.0.2.1"},
                                                          {"2001:DB8::5", "2001:db8::/64"}};
    for (const auto& [typed, stored] : spellings) EXPECT_EQ(to_string(parse_target(typed).value()), stored);
    for (const char* bad : {"192.0.2.0/33", "192.0.2.0/", "192.0.2.0/-1", "192.0.2.0/24x", "::/129", "Ash", ""}) {
        EXPECT_FALSE(parse_target(bad)) << bad;
    }
}

}  // namespace
}  // namespace scrump::server
