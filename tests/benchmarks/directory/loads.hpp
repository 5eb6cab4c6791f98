#pragma once

#include <chrono>

#include "shared/net/endpoint.hpp"

namespace scrump::test {

/// Joins `players` to hosts, prints a line, relays a game's datagrams for `length`, and prints how long they took.
void load_relay(const net::Endpoint& directory, int players, std::chrono::seconds length);

/// Registers `servers` public ones, prints how a browser fares, and keeps them registered for `length` more.
void load_list(const net::Endpoint& directory, int servers, std::chrono::seconds length);

}  // namespace scrump::test
