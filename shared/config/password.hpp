#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// How all three programs take a password. Each function throws std::invalid_argument with the rest of a sentence
/// that starts with where it came from, and never shows the password.
namespace scrump {

inline constexpr std::size_t max_password_bytes = 128;
inline constexpr std::string_view password_flag = "--password";

/// Text that was copied from a page may have no-break spaces, where whoever reads it will type plain ones.
std::string with_plain_spaces(std::string password);

/// With plain spaces, and without the line ends that files and scripts leave on it. Refuses one that is too long, or
/// that nobody could type.
std::string typable_password(std::string password);

std::string read_password_file(const std::filesystem::path& file);

/// What a client is to prove: from `--password`, or else `--password-file`, SCRUMP_PASSWORD or SCRUMP_PASSWORD_FILE.
/// Empty for none. Its complaints are whole sentences.
std::string client_password(const std::optional<std::string>& flag, const std::optional<std::string>& file_flag);

/// Whether a variable with this name is plainly meant to give the game a password, however it is spelt.
bool is_meant_as_password(const std::string& variable);

}  // namespace scrump
