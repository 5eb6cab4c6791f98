#pragma once

#include <filesystem>

#include "shared/net/keys.hpp"

namespace scrump::server {

/// What a key's file holds, and the reverse, which is unset if the text is no key.
std::string key_text(const net::Secret& secret);
std::optional<net::Secret> parse_key_text(const std::string& text);

/// Reads the server's identity, or makes and saves one. Throws RefusedFile if it can do neither: players trust
/// the key that they first met, so it must never change by accident.
net::KeyPair load_or_create_key(const std::filesystem::path& file);

}  // namespace scrump::server
