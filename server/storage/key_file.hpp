#pragma once

#include <filesystem>

#include "server/logging/log.hpp"
#include "shared/net/keys.hpp"

namespace scrump::server {

/// Reads the server's identity, or makes and saves one. If it cannot be saved, that is logged and the key lasts
/// for this run. A file that exists but cannot be used throws RefusedFile: players trust the key that was in it.
net::KeyPair load_or_create_key(const std::filesystem::path& file, Log& log);

}  // namespace scrump::server
