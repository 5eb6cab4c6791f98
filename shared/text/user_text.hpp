#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace scrump {

inline constexpr std::size_t max_name_characters = 24;
inline constexpr std::size_t max_chat_characters = 200;
/// Marks the server's own lines in the chat, so no player may be called anything like it.
inline constexpr std::string_view server_speaker = "Server";

/// Why `text` is not one line of at most `max_characters` characters, as in "is not valid UTF-8".
/// Line separators and direction overrides count as control characters, since they can disguise a line.
std::optional<std::string> line_problem(std::string_view text, std::size_t max_characters);

/// As `line_problem`, and a name must also have something to show.
std::optional<std::string> name_problem(std::string_view name);

/// Makes any bytes a valid line: bad characters become U+FFFD, and a cut falls between characters.
std::string clean_line(std::string_view text, std::size_t max_characters);

/// Unicode's NFC. Text that is not valid UTF-8 comes back as it is.
std::string composed(std::string_view text);

}  // namespace scrump
