#include "server/ops/admin/chat_commands.hpp"

#include <boost/algorithm/string/split.hpp>

#include "server/ops/admin/ban_length.hpp"
#include "shared/text/lower_case.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::server {
namespace {

std::vector<std::string> split_at(const std::string& text, char separator) {
    std::vector<std::string> parts;
    boost::split(parts, text, [&](char each) { return each == separator; });
    std::erase(parts, "");
    return parts;
}

bool is_ban_length(const std::string& word) try {
    parse_ban_length(word);
    return true;
} catch (const std::invalid_argument&) {
    return false;
}

/// A chat has no quoting, so a name with spaces in it is the longest run of words that is someone's, word for word.
void join_name(std::vector<std::string>& words, const std::vector<Person>& people) {
    std::string name = words[1];
    std::size_t last_word = 1;
    std::string run = name;
    for (std::size_t index = 2; index < words.size(); ++index) {
        run += ' ' + words[index];
        if (line_problem(run, max_name_characters)) break;
        if (words[0] == "ban" && (index + 1 == words.size() || !is_ban_length(words[index + 1]))) continue;
        const auto has_it = [&](const Person& person) {
            return split_at(person.name, ' ').size() == index && answers_to(person, run);
        };
        if (std::ranges::none_of(people, has_it)) continue;
        name = run;
        last_word = index;
    }
    words[1] = name;
    words.erase(words.begin() + 2, words.begin() + static_cast<std::ptrdiff_t>(last_word) + 1);
}

AdminRequest request_for(Console& console, const CommandTyped& typed) {
    AdminRequest request{.words = split_at(typed.text, ' '),
                         .issuer = {typed.player.role, typed.player.key, typed.player.name, typed.room}};
    std::vector<std::string>& words = request.words;
    if (words.empty()) words.emplace_back("help");
    words[0] = lower_case(words[0]);
    if (words.size() > 2 && Console::names_a_player(words[0], typed.player.role))
        join_name(words, console.moderation().everyone());
    if (words[0] == "ban" && words.size() > 2) {
        request.ban_length = words[2];
        words.erase(words.begin() + 2);
    }
    return request;
}

/// The chat shows only a few rows, so a list's short lines are run together.
std::vector<std::string> chat_lines(const std::string& text) {
    std::vector<std::string> lines;
    for (const std::string& line : split_at(text, '\n')) {
        const bool fits = !lines.empty() && !line_problem(lines.back() + " · " + line, max_chat_characters);
        if (fits) {
            lines.back() += " · " + line;
        } else {
            lines.push_back(line);
        }
    }
    return lines;
}

}  // namespace

void run_typed_command(Console& console, const CommandTyped& typed) {
    const auto tell = [&console, key = typed.player.key](const AdminReply& reply) {
        for (const std::string& line : chat_lines(reply.text)) console.controls().command(Announce{line, key});
    };
    try {
        console.run(request_for(console, typed), tell);
    } catch (const std::runtime_error& error) {
        tell({1, error.what()});
    }
}

}  // namespace scrump::server
