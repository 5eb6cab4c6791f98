#pragma once

#include <cstdint>

namespace scrump::client {

/// How a client's datagrams reach its server.
enum class Path : std::uint8_t {
    unknown,  ///< No directory has found the host yet.
    relayed,
    direct,
};

}  // namespace scrump::client
