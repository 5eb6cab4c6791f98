#include "shared/platform/arguments.hpp"

#include <cstring>

namespace scrump::platform {

std::vector<std::string> take_arguments(int argc, char** argv, std::string_view secret_flag) {
    std::vector<std::string> arguments(argv + 1, argv + argc);
    const auto wipe = [](char* text) { std::memset(text, 0, std::strlen(text)); };
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        char** const original = argv + 1 + index;
        if (arguments[index].starts_with(std::string(secret_flag) + '=')) wipe(*original + secret_flag.size() + 1);
        if (index > 0 && arguments[index - 1] == secret_flag) wipe(*original);
    }
    return arguments;
}

}  // namespace scrump::platform
