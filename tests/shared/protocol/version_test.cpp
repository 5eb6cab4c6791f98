#include "shared/protocol/version.hpp"

#include <gmock/gmock.h>

namespace scrump::protocol {
namespace {

using net::Bytes;

std::optional<Version> client_version_in(const Bytes& payload) {
    net::ByteReader reader(payload);
    return read_client_version(reader);
}

TEST(Versions, OpenTheFirstTwoPayloadsInALayoutThatNeverChanges) {
    EXPECT_EQ(write_client_version({7, "3.1"}), (Bytes{7, 0, 7, 0, 3, '3', '.', '1'}));
    EXPECT_EQ(write_server_version({7, "3"}, true), (Bytes{7, 0, 7, 0, 7, 0, 1, '3'}));
    EXPECT_EQ(write_server_version({7, "3"}, false), (Bytes{0, 0, 7, 0, 7, 0, 1, '3'}));
    EXPECT_EQ(client_version_in(Bytes{1, 0, 1, 0})->protocol, 1);
    EXPECT_FALSE(client_version_in(Bytes{1, 0, 1}));
}

TEST(Versions, AMismatchSaysWhichSideMustBeUpdated) {
    EXPECT_THAT(explain_mismatch({1, ""}), testing::StartsWith("the server is too old (it speaks protocol 1,"));
    EXPECT_THAT(explain_mismatch({protocol_version + 1, "9.0.0"}),
                testing::StartsWith("the server needs a newer client (it is release 9.0.0,"));
}

}  // namespace
}  // namespace scrump::protocol
