#pragma once

#include "server/ops/settings/setting.hpp"

namespace scrump::server {

/// What a program takes on its command line, besides --help, --version and --config.
struct Usage {
    /// A flag that is no setting.
    struct Option {
        std::string key;
        std::string meaning;
        std::string placeholder;  ///< Empty if it takes no value.
    };

    std::string program;
    std::string summary;
    std::string footer;
    std::vector<Option> options;
    std::vector<SettingInfo> settings;
};

struct ParsedFlags {
    std::string help;                            ///< If that was asked for, and then there is nothing else.
    Flags settings;                              ///< With "config".
    std::map<std::string, std::string> options;  ///< With "version".
    std::vector<std::string> words;              ///< What is not a flag or a flag's value.
};

/// It only gathers the text: the table reads that, as it does for the environment and the file. Flags may come before,
/// among or after the words. Throws SettingError.
ParsedFlags parse_flags(const Usage& usage, const std::vector<std::string>& arguments);

}  // namespace scrump::server
