#pragma once

#include <string>

namespace scrump {

/// ASCII letters only, whatever the locale: for keywords and host names, not for people's text.
inline std::string lower_case(std::string word) {
    for (char& letter : word) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return word;
}

}  // namespace scrump
