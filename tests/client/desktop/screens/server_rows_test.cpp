#include "client/desktop/screens/server_rows.hpp"

#include <gmock/gmock.h>

#include "shared/protocol/version.hpp"

namespace scrump::desktop {
namespace {

using testing::HasSubstr;

MenuRow row_of(const directory::Listing& listing) { return server_row({listing, {"directory.example"}, 0}); }

TEST(ServerRows, OnlyTheDirectoryCanGiveTheVerifiedMark) {
    const directory::Description about{
        .name = "Club ✓", .protocol = protocol::protocol_version, .mode = "✓", .map = "✓"};
    const MenuRow claimed = row_of({.description = about});
    EXPECT_EQ(claimed.label, "Club ");
    EXPECT_THAT(claimed.cells, testing::Each(testing::Not(HasSubstr("✓"))));
    EXPECT_THAT(row_of({.description = about, .verified = true}).cells.front(), HasSubstr("✓"));
}

TEST(ServerRows, AnotherVersionIsGreyAndSaysWhichSideToUpdate) {
    EXPECT_FALSE(row_of({.description = {.protocol = protocol::protocol_version}}).greyed);
    const MenuRow newer = row_of({.description = {.protocol = protocol::protocol_version + 1, .release = "9.0.0"}});
    EXPECT_TRUE(newer.greyed);
    EXPECT_THAT(newer.help, testing::AllOf(HasSubstr("newer client"), HasSubstr("9.0.0")));
}

}  // namespace
}  // namespace scrump::desktop
