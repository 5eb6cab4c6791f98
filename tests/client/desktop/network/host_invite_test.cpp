#include "client/desktop/network/host_invite.hpp"

#include <gtest/gtest.h>

namespace scrump::desktop {
namespace {

TEST(HostInvites, AreReadWholeOrNotAtAll) {
    const std::string local = "scrump://127.0.0.1:7460/7k2m-q9xd-04bh-wz3f/" + std::string(64, 'a');
    const std::string json = R"({"invite": "scrump://d.example/7k2m-q9xd-04bh-wz3f", "local_invite": ")" + local +
                             R"(", "reach": "internet", "message": "All is well."})";
    const auto invite = read_host_invite(json);
    ASSERT_TRUE(invite);
    EXPECT_EQ(invite->text, "scrump://d.example/7k2m-q9xd-04bh-wz3f");
    EXPECT_EQ(directory::to_string(invite->local), local);
    EXPECT_EQ(invite->message, "All is well.");
    for (const std::string& bad :
         {std::string{}, json.substr(0, 80), std::string{"[]"}, std::string{R"({"local_invite": "x"})"}}) {
        EXPECT_FALSE(read_host_invite(bad)) << bad;
    }
}

TEST(HostInvites, AreCutOutOfAServersLastWords) {
    EXPECT_EQ(without_invites(R"(up invite="scrump://d.example/7k2m-q9xd-04bh-wz3f" or scrump://7k2m-q9xd-04bh-wz3f)"),
              R"(up invite="scrump://…" or scrump://…)");
}

}  // namespace
}  // namespace scrump::desktop
