#include "client/desktop/profile/toml_edit.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <span>
#include <vector>

#include "shared/text/user_text.hpp"

namespace scrump::desktop {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::size_t start_of(const std::string& text) { return text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0; }

std::string line_end_of(const std::string& text) { return text.find("\r\n") == text.npos ? "\n" : "\r\n"; }

/// toml++ counts lines and characters, each from 1.
std::size_t offset_of(const std::string& text, toml::source_position position) {
    std::size_t offset = start_of(text);
    for (toml::source_index line = 1; line < position.line; ++line) offset = text.find('\n', offset) + 1;
    const auto continues_a_character = [&] { return offset < text.size() && (text[offset] & 0xC0) == 0x80; };
    for (toml::source_index column = 1; column < position.column; ++column) {
        ++offset;
        while (continues_a_character()) ++offset;
    }
    return offset;
}

/// The comments between a list's items, each on a line of its own.
std::string comments_in(const std::string& text, const toml::array& list) {
    std::string comments;
    std::size_t at = offset_of(text, list.source().begin);
    const auto gather_until = [&](toml::source_position position) {
        const std::size_t end = offset_of(text, position);
        for (at = text.find('#', at); at < end; at = text.find('#', at)) {
            const std::size_t line_end = text.find_first_of("\r\n", at);
            comments += line_end_of(text) + "    " + text.substr(at, line_end - at);
            at = line_end;
        }
    };
    for (const toml::node& item : list) {
        gather_until(item.source().begin);
        at = offset_of(text, item.source().end);
    }
    gather_until(list.source().end);
    return comments;
}

std::string replace_node(std::string text, const toml::node& old, std::string value) {
    const std::string comments = old.is_array() ? comments_in(text, *old.as_array()) : "";
    if (!comments.empty() && value.ends_with(']')) value.insert(value.size() - 1, comments + line_end_of(text));
    const std::size_t begin = offset_of(text, old.source().begin);
    return text.replace(begin, offset_of(text, old.source().end) - begin, value);
}

std::string insert_after_line(std::string text, toml::source_index line, const std::string& added) {
    return text.insert(offset_of(text, {line + 1, 1}), added + line_end_of(text));
}

/// Whether it was opened by a `[name]` line, rather than by dotted keys or braces.
bool has_header(const std::string& text, const toml::node& node) {
    return (node.is_table() || node.is_array_of_tables()) && text[offset_of(text, node.source().begin)] == '[';
}

/// The line on which the last of a table's own values ends, or `otherwise`.
toml::source_index last_value_line(const toml::table& table, toml::source_index otherwise) {
    for (const auto& [key, node] : table) {
        if (!node.is_table() && !node.is_array_of_tables()) otherwise = std::max(otherwise, node.source().end.line);
    }
    return otherwise;
}

bool is_toml(std::string_view text) try { return toml::parse(text).is_table(); } catch (const toml::parse_error&) {
    return false;
}

/// Each with its line end.
std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
        lines.emplace_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return lines;
}

/// The fewest of `lines` with which `text` is TOML again, since a list may take several. 0 if no number will do.
std::size_t lines_that_fit(std::string text, std::span<const std::string> lines) {
    constexpr std::size_t most_lines_in_a_value = 16;
    for (std::size_t count = 1; count <= std::min(lines.size(), most_lines_in_a_value); ++count) {
        text += lines[count - 1];
        if (is_toml(text)) return count;
    }
    return 0;
}

}  // namespace

std::string with_broken_lines_commented_out(const std::string& text) {
    if (is_toml(text)) return text;
    // The text is parsed again for each line, so its size is bounded.
    constexpr std::size_t most_bytes = 16'384;
    constexpr std::size_t most_lines = 256;
    const std::vector<std::string> lines = lines_of(text);
    const bool is_text = text.find('\0') == text.npos;
    if (!is_text || text.size() > most_bytes || lines.size() > most_lines) return "";

    std::string mended;
    for (std::span<const std::string> rest = lines; !rest.empty();) {
        const std::size_t sound = lines_that_fit(mended, rest);
        for (const std::string& line : rest.first(sound)) mended += line;
        if (sound == 0) {
            const std::string broken = rest.front().substr(0, rest.front().find_last_not_of("\r\n") + 1);
            mended += "# " + clean_line(broken, broken.size()) + line_end_of(text);
        }
        rest = rest.subspan(std::max<std::size_t>(sound, 1));
    }
    return mended;
}

std::string with_value(std::string text, const std::string& table, const std::string& key, const std::string& value) {
    if (!text.ends_with('\n')) text += line_end_of(text);
    const toml::table root = toml::parse(text);
    const toml::node* parent = table.empty() ? &root : root.get(table);
    const std::string line = key + " = " + value;

    if (parent == nullptr)
        return text + line_end_of(text) + '[' + table + ']' + line_end_of(text) + line + line_end_of(text);
    if (parent->is_array_of_tables()) return text;
    if (!parent->is_table()) return replace_node(text, *parent, "{ " + line + " }");
    const toml::table& values = *parent->as_table();
    if (const toml::node* old = values.get(key)) {
        // A whole section of that name is not ours to replace.
        const toml::node& first = old->is_array_of_tables() ? old->as_array()->front() : *old;
        const bool is_section = first.is_table() && !first.as_table()->is_inline();
        return is_section ? text : replace_node(text, *old, value);
    }
    if (values.is_inline()) {
        return text.insert(offset_of(text, values.source().begin) + 1, ' ' + line + (values.empty() ? " " : ","));
    }
    if (parent == &root) return insert_after_line(text, last_value_line(root, 0), line);
    if (!has_header(text, values)) return insert_after_line(text, last_value_line(root, 0), table + '.' + line);
    return insert_after_line(text, last_value_line(values, values.source().begin.line), line);
}

}  // namespace scrump::desktop
