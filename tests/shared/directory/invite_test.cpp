#include "shared/directory/invite.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace scrump::directory {
namespace {

const Code sample{{0x00, 0x44, 0x32, 0x14, 0xC7, 0x42, 0x54, 0xB6, 0x35, 0xCF}};
const Invite through_directory{net::Address{"dir.example", default_port}, sample};

TEST(Invite, HasOneSpellingOfEachForm) {
    const net::PublicKey key{{0xAB}};
    const std::vector<std::pair<Invite, std::string>> forms{
        {through_directory, "scrump://dir.example/0123-4567-89ab-cdef"},
        {{net::Address{"2001:db8::1", default_port}, sample}, "scrump://[2001:db8::1]/0123-4567-89ab-cdef"},
        {{net::Address{"192.0.2.1", 7460}, sample}, "scrump://192.0.2.1:7460/0123-4567-89ab-cdef"},
        {{std::nullopt, sample}, "scrump://0123-4567-89ab-cdef"},
        {{net::Address{"192.0.2.1", 7470}, sample, key},
         "scrump://192.0.2.1:7470/0123-4567-89ab-cdef/ab" + std::string(62, '0')}};
    for (const auto& [invite, text] : forms) {
        EXPECT_EQ(to_string(invite), text);
        EXPECT_EQ(parse_destination(text), Destination{invite});
    }
}

TEST(Invite, SurvivesBeingPastedOrReadOut) {
    for (const char* text :
         {"SCRUMP://DIR.EXAMPLE/0123-4567-89AB-CDEF", " scrump://dir.example/0123-4567-89ab-cdef\r\n",
          "scrump: //dir.example/ 0123 4567\n89ab cdef", "<scrump://dir.example:7470/0123456789abcdef/>",
          "\uFEFF\u201Cscrump://dir.example/ol23\u20134567-89ab-cdef\u201D.\u00A0", "dir.example/OI23-4567-89ab-cdef",
          "Join me: **scrump://dir.example/0123-4567-89ab-cdef**?"}) {
        EXPECT_EQ(parse_destination(text), Destination{through_directory}) << text;
    }
}

TEST(Invite, ABareCodeIsToldFromAHostsName) {
    const Destination bare = Invite{.code = sample};
    EXPECT_EQ(parse_destination("0123-4567-89AB-cdef"), bare);
    EXPECT_EQ(parse_destination("0123 4567 89ab cdef"), bare);
    EXPECT_EQ(parse_destination("0123456789abcdef", true), bare);
    EXPECT_EQ(parse_destination("01234567-89ab-cdef", true), bare);
    for (const char* host : {"gameserverlondon", "scrump", "Scrump.example", "my-own-game-server1"}) {
        EXPECT_EQ(parse_destination(host), Destination{net::Address{host}});
    }
    EXPECT_EQ(parse_destination("scrump:7461", true), (Destination{net::Address{"scrump", 7461}}));
}

TEST(Invite, ACodeWithASlipIsRefusedRatherThanLookedUpAsAName) {
    for (const char* slip : {"7k2m-q9xd-04bh-wz3", "7k2m-q9xdd-04bh-wz3f", " 7k2m-u9xd-04bh-wz3f"}) {
        EXPECT_THROW(parse_destination(slip), std::invalid_argument) << slip;
    }
    for (const char* name : {"my-big-home-pc", "home-game-serv-one:7460", "home-game-serv-one.example"}) {
        EXPECT_TRUE(std::holds_alternative<net::Address>(parse_destination(name, true))) << name;
    }
}

TEST(Invite, ABadOneIsRefusedWithTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"scrump://dir.example/0123-4567-89ab-cde", "this has 15"},
        {"scrump://dir.example/0123-4567-89ab-cdeu", "never a U"},
        {"0123-4567-89ab-cde", "this has 15"},
        {"scrump://dir.example", "code is missing"},
        {"scrump://", "code is missing"},
        {"scrump://dir.example:0/0123-4567-89ab-cdef", "port"},
        {"scrump://192.0.2.1/0123-4567-89ab-cdef/abc", "64 hexadecimal"},
        {std::string(100'000, 'a'), "too long"}};
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT([&given = text] { parse_destination(given); },
                    testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(cause)))
            << text.substr(0, 80);
    }
}

TEST(InviteCode, CommitsToOneKeyAndChangesOnlyWhenRenewed) {
    const auto host = net::KeyPair::from_secret({0, 1});
    const auto other = net::KeyPair::from_secret({0, 2});
    const HostCode own = make_code(host, 0);
    EXPECT_TRUE(commits_to(own.code, host.public_key, own.masked_salt));
    EXPECT_FALSE(commits_to(own.code, other.public_key, own.masked_salt));
    EXPECT_FALSE(commits_to(own.code, other.public_key, make_code(other, 0).masked_salt));
    EXPECT_NE(make_code(host, 1).code, own.code);
    // Invites are kept in chats and favourites, so no release may change this.
    EXPECT_EQ(to_string(own.code), "n9nm-jqnj-x66j-6nym");
}

}  // namespace
}  // namespace scrump::directory
