#include "shared/text/user_text.hpp"

#include <gtest/gtest.h>

namespace scrump {
namespace {

using namespace std::string_literals;

TEST(UserText, LimitsCountCharactersNotBytes) {
    EXPECT_EQ(line_problem("Жé🍎", 3), std::nullopt);
    EXPECT_EQ(line_problem("Жé🍎!", 3), "is longer than 3 characters");
    EXPECT_EQ(clean_line("Жé🍎!", 3), "Жé🍎");
}

TEST(UserText, RefusesWhatIsNotUtf8) {
    // Cut short, a stray continuation, overlong, a surrogate, and past the last code point.
    for (const char* text : {"\xD0", "\x80", "\xC0\x8A", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        EXPECT_EQ(line_problem(text, 9), "is not valid UTF-8");
        EXPECT_EQ(line_problem(clean_line(text, 9), 9), std::nullopt);
    }
}

TEST(UserText, RefusesAllThatCouldBreakOrDisguiseALine) {
    const std::string right_to_left_override{'\xE2', '\x80', '\xAE'};
    for (const std::string& text :
         {"\n"s, "\r"s, "\0"s, "\x1B"s, "\x7F"s, "\xC2\x85"s, "\u2028"s, right_to_left_override}) {
        EXPECT_EQ(line_problem("a" + text, 9), "contains a control character");
        EXPECT_EQ(clean_line("a" + text + "b", 9), "a\uFFFDb");
    }
}

TEST(UserText, ANameMustShowSomething) {
    for (const char* name : {"", "  ", "\u200B"}) EXPECT_EQ(name_problem(name), "is empty");
    EXPECT_EQ(name_problem(" a"), std::nullopt);
}

}  // namespace
}  // namespace scrump
