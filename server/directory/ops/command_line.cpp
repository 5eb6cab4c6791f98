#include "server/directory/ops/command_line.hpp"

#include "server/directory/ops/admin_commands.hpp"
#include "server/directory/ops/settings.hpp"
#include "server/ops/settings/flag_parser.hpp"
#include "shared/config/suggestion.hpp"

namespace scrump::directory {
namespace {

server::Usage usage() {
    return {.program = "scrump-directory",
            .summary =
                "Lists Scrump servers, takes players to them by invite, and relays for those who need it.\n"
                "With `health` or `admin COMMAND`, it talks to the directory that has the same settings.",
            .footer =
                "Each setting is also a variable, as in SCRUMP_MAX_SERVERS, and a key in the file, as in max_servers.\n"
                "A flag overrides a variable, which overrides the file. Beside a game server's variables, write\n"
                "SCRUMP_DIRECTORY_PORT and so on.\n\nAdmin commands:\n" +
                AdminCommands::help(),
            .options = {{"print_config", "Print the settings in force, as TOML, and exit"},
                        {"check_config", "Load the settings, check the data folder, and exit"},
                        {"json", "Give an admin command's output as JSON"},
                        {"for", "How long a ban lasts, as in 30m, 12h or 7d", "DURATION"},
                        {"yes", "Ban a range although the directory has a doubt"}},
            .settings = {setting_table().begin(), setting_table().end()}};
}

std::vector<std::string> words_to_send(const std::vector<std::string>& words) {
    if (words[0] == "admin") return {words.begin() + 1, words.end()};
    if (words[0] == "health" && words.size() == 1) return words;
    if (words[0] == "health") throw server::SettingError("health takes only settings, not " + server::quote(words[1]));
    constexpr std::array<std::string_view, 2> commands{"admin", "health"};
    throw server::SettingError("unknown command " + server::quote(words[0]) + did_you_mean(words[0], commands));
}

}  // namespace

CommandLine parse_command_line(const std::vector<std::string>& arguments) {
    using Action = CommandLine::Action;
    const server::ParsedFlags parsed = server::parse_flags(usage(), arguments);
    if (!parsed.help.empty()) return {.action = Action::help, .help = parsed.help};

    const auto& options = parsed.options;
    CommandLine line{.flags = parsed.settings,
                     .request = {.json = options.contains("json"), .confirmed = options.contains("yes")}};
    if (options.contains("for")) line.request.ban_length = options.at("for");
    if (!parsed.words.empty()) {
        line.action = Action::ask;
        line.request.words = words_to_send(parsed.words);
    } else if (line.request != server::AdminRequest{}) {
        throw server::SettingError("--json, --for and --yes are for admin commands");
    }
    if (options.contains("print_config")) line.action = Action::print_config;
    if (options.contains("check_config")) line.action = Action::check_config;
    if (options.contains("version")) line.action = Action::version;
    return line;
}

}  // namespace scrump::directory
