#include "shared/platform/child_process.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"
#include "tests/support/wait_until.hpp"

namespace scrump::platform {
namespace {

TEST(ChildProcess, GetsItsVariablesAndIsAskedToStopWithItsOwner) {
    const ScratchFolder folder;
    {
        ChildProcess child{
            {.arguments = {"/bin/sh", "-c",
                           "trap 'echo stopped; exit' TERM; echo \"$WORD\"; while sleep 0.02; do :; done"},
             .variables = {{"WORD", "a b"}},
             .output = folder.path() / "log"}};
        ASSERT_TRUE(test::wait_until([&] { return !child.running() || !folder.read("log").empty(); }));
    }
    EXPECT_EQ(folder.read("log"), "a b\nstopped\n");
}

TEST(ChildProcess, AMissingProgramIsNamed) {
    EXPECT_THAT([] { const ChildProcess child{{.arguments = {"/no/such/program"}}}; },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("/no/such/program")));
}

}  // namespace
}  // namespace scrump::platform
