#pragma once

#include <string>
#include <string_view>

namespace scrump::desktop {

/// A cause such as "the directory is full", with a capital and a full stop.
inline std::string as_sentence(std::string_view clause) {
    std::string sentence{clause};
    if (sentence.empty()) return sentence;
    if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
    return sentence.ends_with('.') ? sentence : sentence + '.';
}

}  // namespace scrump::desktop
