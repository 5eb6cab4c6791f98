#include "server/ops/settings/command_line.hpp"

#include <CLI/CLI.hpp>

#include "server/ops/settings/print_config.hpp"
#include "shared/config/suggestion.hpp"

namespace scrump::server {
namespace {

using Action = CommandLine::Action;

/// CLI11 only gathers the text. The table reads it, as it does for the environment and the file.
void add_settings(CLI::App& app) {
    app.add_option("--config")
        ->description("A TOML file of settings; each overrides those before it")
        ->type_name("FILE")
        ->take_all();
    for (const Setting& setting : setting_table()) {
        const SettingValue usual = setting.get(Settings{});
        std::string meaning = setting.meaning;
        const bool depends_on_machine = setting.key == "threads" || setting.key == "data_dir";
        const bool is_empty = usual == SettingValue{std::string{}} || setting.holds<std::vector<std::string>>();
        if (!depends_on_machine && !is_empty) meaning += " [" + toml_text(usual) + ']';
        CLI::Option* option = setting.holds<bool>() ? app.add_flag(setting.flag()) : app.add_option(setting.flag());
        option->description(meaning)->type_name(setting.placeholder)->take_all()->group("Settings");
    }
}

[[noreturn]] void refuse_flag(const CLI::App& app, const std::string& word) {
    std::vector<std::string> flags;
    for (const CLI::Option* option : app.get_options()) flags.push_back(option->get_name());
    const std::string typed = word.substr(0, word.find('='));  // The value may be a password.
    const std::vector<std::string_view> names(flags.begin(), flags.end());
    throw SettingError("unknown flag " + quote(typed) + did_you_mean(typed, names));
}

/// What is not a flag or a flag's value. These are not CLI11 positionals, since it would split a name like "[a,b]".
std::vector<std::string> words_of(const CLI::App& app) {
    std::vector<std::string> words;
    bool literal = false;
    for (const std::string& word : app.remaining()) {
        if (!literal && word == "--") {
            literal = true;
        } else if (!literal && word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9')) {
            refuse_flag(app, word);
        } else {
            words.push_back(word);
        }
    }
    return words;
}

/// `--password $UNSET --record` and `--password= --record` would take the next flag for the password.
void refuse_flag_as_password(const CLI::App& app) {
    for (const std::string& value : app.get_option("--password")->results()) {
        const std::string flag = value.substr(0, value.find('='));
        if (flag.starts_with("--") && app.get_option_no_throw(flag) != nullptr) {
            throw SettingError("--password has no value before " + flag + ". For an open server leave it out");
        }
    }
}

Action action_for(const std::vector<std::string>& words) {
    if (words.empty()) return Action::serve;
    if (words[0] == "admin") return Action::admin;
    if (words[0] == "health" && words.size() == 1) return Action::health;
    if (words[0] == "health") throw SettingError("health takes only settings, not " + quote(words[1]));
    if (words[0] == "restore" && words.size() == 2) return Action::restore;
    if (words[0] == "restore") throw SettingError("usage: scrump-server restore FILE, where - is standard input");
    if (words[0] == "backup") throw SettingError("backup is an admin command: scrump-server admin backup [FILE]");
    constexpr std::array<std::string_view, 3> commands{"admin", "health", "restore"};
    throw SettingError("unknown command " + quote(words[0]) + did_you_mean(words[0], commands));
}

}  // namespace

CommandLine parse_command_line(const std::vector<std::string>& arguments, const std::string& admin_help) {
    CLI::App app(
        "Hosts Scrump. With `health` or `admin COMMAND`, it talks to the server that has the same settings.\n"
        "`restore FILE` puts a backup into the data folder of a server that is stopped; - is standard input.",
        "scrump-server");
    app.allow_extras();
    app.get_formatter()->column_width(36);
    app.footer(
        "Each setting is also a variable, as in SCRUMP_MAX_PLAYERS, and a key in the file, as in max_players.\n"
        "A flag overrides a variable, which overrides the file.\n\nAdmin commands:\n" +
        admin_help);
    const auto* version = app.add_flag("--version")->description("Print the version and exit");
    const auto* print_config =
        app.add_flag("--print-config")->description("Print the settings in force, as TOML, and exit");
    const auto* check_config =
        app.add_flag("--check-config")->description("Load the settings and maps, check the data folder, and exit");
    const auto* json = app.add_flag("--json")->description("Give an admin command's output as JSON");
    const auto* ban_length =
        app.add_option("--for")->description("How long a ban lasts, as in 30m, 12h or 7d")->type_name("DURATION");
    const auto* yes = app.add_flag("--yes")->description("Ban or unban an address although the server has a doubt");
    const auto* renew = app.add_flag("--renew")->description("Make a new invite, and end the old one");
    add_settings(app);
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        return {.action = Action::help, .help = app.help()};
    } catch (const CLI::ParseError& error) {
        throw SettingError(error.what());
    }

    refuse_flag_as_password(app);
    const std::vector<std::string> words = words_of(app);
    CommandLine line{.action = action_for(words), .json = json->count() > 0};
    if (line.action == Action::admin) line.admin_words.assign(words.begin() + 1, words.end());
    if (line.action == Action::restore) line.backup_file = words[1];
    if (line.json && line.action != Action::admin) throw SettingError("--json is for admin commands; see --log-format");
    if (ban_length->count() > 0) line.ban_length = ban_length->as<std::string>();
    line.confirmed = yes->count() > 0;
    if (renew->count() > 0) {
        if (words != std::vector<std::string>{"admin", "invite"}) throw SettingError("--renew is for admin invite");
        line.admin_words.emplace_back("--renew");
    }
    if ((line.ban_length || line.confirmed) && line.action != Action::admin) {
        throw SettingError("--for and --yes are for admin commands");
    }
    if (print_config->count() > 0) line.action = Action::print_config;
    if (check_config->count() > 0) line.action = Action::check_config;
    if (version->count() > 0) line.action = Action::version;

    const auto gather = [&](const std::string& key, const std::string& flag) {
        if (app.count(flag) > 0) line.flags[key] = app.get_option(flag)->results();
    };
    gather("config", "--config");
    for (const Setting& setting : setting_table()) gather(setting.key, setting.flag());
    return line;
}

}  // namespace scrump::server
