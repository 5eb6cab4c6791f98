#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scrump::server {

/// What someone may command. Each role has the powers of those before it, and can act only on those.
/// The server gives a player their role by their key, so no client can claim one. `admin` is the local socket's alone.
enum class Role : std::uint8_t { player, moderator, admin };
inline constexpr std::array<std::string_view, 3> role_names{"player", "moderator", "admin"};

}  // namespace scrump::server
