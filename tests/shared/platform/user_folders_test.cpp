#include "shared/platform/user_folders.hpp"

#include <gmock/gmock.h>

namespace scrump::platform {
namespace {

TEST(UserFolders, LieUnderHomeUnlessAVariableNamesAnAbsolutePath) {
    const Environment environment{{"HOME", "/home/a"}, {"XDG_CACHE_HOME", "/fast"}, {"XDG_DATA_HOME", "relative"}};
    EXPECT_EQ(user_folder(UserFolder::config, environment, "."), "/home/a/.config/scrump");
    EXPECT_EQ(user_folder(UserFolder::cache, environment), "/fast/scrump");
    EXPECT_EQ(user_folder(UserFolder::data, environment), "/home/a/.local/share/scrump");
}

}  // namespace
}  // namespace scrump::platform
