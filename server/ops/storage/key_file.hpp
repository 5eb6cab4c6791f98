#pragma once

#include <filesystem>

#include "shared/net/keys.hpp"

namespace scrump::server {

/// Reads the server's identity, or makes and saves one. Throws RefusedFile if it can do neither: players trust
/// the key that they first met, so it must never change by accident.
net::KeyPair load_or_create_key(const std::filesystem::path& file);

}  // namespace scrump::server
