#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace scrump::desktop {

// Each of these throws std::runtime_error, naming the file and the cause.

/// Nothing if there is no such file.
std::optional<std::string> read_stored(const std::filesystem::path& file, std::size_t max_bytes);

/// After a crash the file has all its old contents or all its new ones. Only its owner can read it.
void write_stored(const std::filesystem::path& file, std::string_view contents);

/// Renames a damaged file to a name that is not taken, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& file);

}  // namespace scrump::desktop
