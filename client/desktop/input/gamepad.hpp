#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "client/desktop/input/input_event.hpp"
#include "shared/net/time.hpp"

namespace scrump::desktop {

/// What one gamepad is doing. Axes run from -1 to 1, and down is positive.
struct GamepadState {
    float stick_x = 0;
    float stick_y = 0;
    float cross_x = 0;  ///< The direction pad.
    float cross_y = 0;
    std::uint32_t buttons = 0;
};

bool gamepads_have_key(std::string_view name);

/// Reports the changes in all the gamepads as key events. One that is unplugged lets go of its keys.
class GamepadKeys {
public:
    /// A direction goes down at the first and up again at the second, so that a stick between them cannot chatter.
    static constexpr float dead_zone = 0.45F;
    static constexpr float release_zone = 0.3F;

    std::vector<InputEvent> update(const std::vector<GamepadState>& connected, net::Time now);

private:
    std::set<std::string> keys_down(const std::vector<GamepadState>& connected) const;

    std::set<std::string> down_;
    std::string repeating_;  ///< The newest direction, which repeats like a key so that it can run down a menu.
    net::Time next_repeat_;
};

}  // namespace scrump::desktop
