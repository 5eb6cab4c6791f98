#pragma once

#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "shared/game/input.hpp"
#include "shared/math/vec2.hpp"

namespace scrump {

/// The message names the file, the line and the cause.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Hold {
    int ticks = 0;
    Buttons buttons;
};
struct Place {
    Vec2 feet;
};
struct GiveStick {};
using ScriptLine = std::variant<Hold, Place, GiveStick>;

/// Reads the `--inputs` file of `scrump-tool trace`. Throws ScriptError.
std::vector<ScriptLine> read_input_script(const std::string& path);

}  // namespace scrump
