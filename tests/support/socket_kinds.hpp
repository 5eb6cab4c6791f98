#pragma once

#include <gtest/gtest.h>

#include "shared/platform/udp_socket.hpp"

namespace scrump::test {

/// The last two arguments of INSTANTIATE_TEST_SUITE_P, for tests that every kind of socket must pass.
inline auto socket_kinds() { return testing::Values(platform::SocketKind::native, platform::SocketKind::portable); }

inline std::string socket_kind_name(const testing::TestParamInfo<platform::SocketKind>& info) {
    return info.param == platform::SocketKind::native ? "Native" : "Portable";
}

}  // namespace scrump::test
