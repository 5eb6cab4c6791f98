#include "client/desktop/profile/settings.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "shared/text/user_text.hpp"

namespace scrump::desktop {
namespace {

// Each reader throws std::invalid_argument with the rest of a sentence that starts with the setting's name.

std::string text_in(const toml::node& node) {
    if (!node.is_string()) throw std::invalid_argument("must be text in quotes");
    return node.as_string()->get();
}

bool switch_in(const toml::node& node) {
    if (!node.is_boolean()) throw std::invalid_argument("must be true or false");
    return node.as_boolean()->get();
}

int number_in(const toml::node& node, int most) {
    const std::int64_t number = node.is_integer() ? node.as_integer()->get() : -1;
    if (number < 0 || number > most) throw std::invalid_argument("must be from 0 to " + std::to_string(most));
    return static_cast<int>(number);
}

std::vector<std::string> list_in(const toml::node& node) {
    if (!node.is_array()) throw std::invalid_argument("must be a list");
    std::vector<std::string> texts;
    for (const toml::node& item : *node.as_array()) texts.push_back(text_in(item));
    return texts;
}

std::string name_in(const toml::node& node) {
    std::string name = text_in(node);
    if (const auto problem = name_problem(name)) throw std::invalid_argument(*problem);
    return name;
}

void read_recent_servers(const toml::node& node, Settings& settings) {
    const auto texts = list_in(node);
    std::for_each(texts.rbegin(), texts.rend(),
                  [&](const auto& text) { settings.note_visit(net::parse_address(text)); });
}

void read_keys(const toml::node& node, Control control, Bindings& bindings) {
    auto keys = list_in(node);
    keys.resize(Bindings::Keys{}.size());
    for (std::size_t place = 0; place < keys.size(); ++place) bindings.bind(control, place, keys[place]);
}

toml::table table_or_empty(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error&) {
        return {};
    }
}

std::vector<std::string> read_table(const toml::table& table, Settings& settings) {
    std::vector<std::string> problems;
    const auto read = [&](const std::string& path, const auto& take) {
        const toml::node* node = table.at_path(path).node();
        try {
            if (node != nullptr) take(*node);
        } catch (const std::invalid_argument& error) {
            problems.push_back("line " + std::to_string(node->source().begin.line) + ": " + path + " " + error.what());
        }
    };
    read("name", [&](const auto& node) { settings.name = name_in(node); });
    read("colour", [&](const auto& node) { settings.colour = number_in(node, 255); });
    read("volume", [&](const auto& node) { settings.volume = number_in(node, 100); });
    read("fullscreen", [&](const auto& node) { settings.fullscreen = switch_in(node); });
    read("screen_shake", [&](const auto& node) { settings.screen_shake = switch_in(node); });
    read("hints", [&](const auto& node) { settings.hints = switch_in(node); });
    read("recent_servers", [&](const auto& node) { read_recent_servers(node, settings); });
    read("keys", [](const auto& node) {
        if (!node.is_table()) throw std::invalid_argument("must be a table");
    });
    for (const auto& name : control_names) {
        read("keys." + std::string{name.setting},
             [&](const auto& node) { read_keys(node, name.control, settings.bindings); });
    }
    return problems;
}

}  // namespace

void Settings::note_visit(const net::Address& server) {
    std::erase(recent_servers, server);
    recent_servers.insert(recent_servers.begin(), server);
    if (recent_servers.size() > max_recent_servers) recent_servers.pop_back();
}

std::vector<std::string> read_settings(std::string_view text, Settings& settings) {
    try {
        return read_table(toml::parse(text), settings);
    } catch (const toml::parse_error& error) {
        return {"line " + std::to_string(error.source().begin.line) + ": " + std::string{error.description()}};
    }
}

std::string write_settings(const Settings& settings, std::string_view earlier_text) {
    toml::table table = table_or_empty(earlier_text);
    table.insert_or_assign("version", std::max(table["version"].value_or(0), Settings::version));
    table.insert_or_assign("name", settings.name);
    table.insert_or_assign("colour", settings.colour);
    table.insert_or_assign("volume", settings.volume);
    table.insert_or_assign("fullscreen", settings.fullscreen);
    table.insert_or_assign("screen_shake", settings.screen_shake);
    table.insert_or_assign("hints", settings.hints);

    toml::array recent;
    for (const auto& server : settings.recent_servers) recent.push_back(net::to_string(server));
    table.insert_or_assign("recent_servers", recent);

    if (!table["keys"].is_table()) table.insert_or_assign("keys", toml::table{});
    for (const auto& name : control_names) {
        const auto& keys = settings.bindings.keys(name.control);
        table["keys"].as_table()->insert_or_assign(name.setting, toml::array{keys[0], keys[1], keys[2]});
    }
    std::ostringstream text;
    text << table << '\n';
    return text.str();
}

}  // namespace scrump::desktop
