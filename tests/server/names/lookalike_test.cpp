#include "server/names/lookalike.hpp"

#include <gtest/gtest.h>

#include <set>

#include "server/names/name_register.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

TEST(Lookalike, SeesThroughScriptsCaseSpacesAccentsAndInvisibleCharacters) {
    for (const char* name : {"\u0410sh", "\u0391\u0455h", "ASH", "Ash ", "A\u200Ash", "As\u200Bh", "Ash\u3164",
                             "Ash\u2800", "Ash\u0323", "\uFF21sh", "\U0001D5A0sh"}) {
        EXPECT_TRUE(look_alike("Ash", name)) << name;
    }
    EXPECT_TRUE(look_alike("Ian", "lan"));
    EXPECT_TRUE(look_alike("Ian", "ian"));
    EXPECT_TRUE(look_alike("Bob", "\u0412o\u200Db"));
    EXPECT_TRUE(look_alike("Tom", "T0rn"));
}

TEST(Lookalike, LeavesDifferentNamesAlone) {
    const std::vector<std::string> names{"Ash",  "Asha", "Ash2", "Жанна", "Анна",  "林檎",
                                         "蜜柑", "🍎",   "🍐",   "bot-1", "bot-11"};
    NameRegister in_use;
    for (const std::string& name : names) EXPECT_EQ(in_use.claim(name), name);
}

TEST(NameRegister, GivesACrowdWithOneLongNameValidNamesThatAllDiffer) {
    NameRegister in_use;
    std::set<std::string> given;
    for (int count = 0; count < 1000; ++count) {
        const std::string name = in_use.claim(std::string(max_name_characters, 'x'));
        EXPECT_EQ(name_problem(name), std::nullopt);
        given.insert(name);
    }
    EXPECT_EQ(given.size(), 1000U);
}

}  // namespace
}  // namespace scrump::server
