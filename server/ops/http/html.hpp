#pragma once

#include <string>
#include <string_view>

// The parts of the pages that are served. None has a script, or fetches anything.
namespace scrump::server {

inline constexpr auto html_type = "text/html; charset=utf-8";

/// Any bytes, as text that is safe in an element or a quoted attribute.
std::string html_text(std::string_view text);
/// The same for a name, which may run from right to left.
std::string html_name(std::string_view name);
/// Each argument is HTML.
std::string html_table(std::string_view headings, const std::string& rows, std::string_view if_empty);
/// `title` is text, and `body` is HTML.
std::string html_page(std::string_view title, std::string_view body);

}  // namespace scrump::server
