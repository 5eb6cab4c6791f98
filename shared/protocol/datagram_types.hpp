#pragma once

#include "shared/net/datagram.hpp"

/// What a connection's datagrams hold: the root tables of schemas/connection.fbs.
namespace scrump::protocol {

inline constexpr net::DatagramType input_datagram{16};
inline constexpr net::DatagramType snapshot_datagram{17};
inline constexpr net::DatagramType control_datagram{18};

}  // namespace scrump::protocol
