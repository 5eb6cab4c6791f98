#include <X11/Xlib.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "shared/platform/display/display.hpp"

namespace scrump::platform {

void require_display() {
    // It stays open: an X server resets when its last client leaves, and would turn SFML away meanwhile.
    static const Display* const display = XOpenDisplay(nullptr);
    if (display != nullptr) return;
    const char* name = std::getenv("DISPLAY");
    const std::string cause = name != nullptr && *name != '\0' ? "cannot open the display " + std::string{name}
                                                               : "there is no display (DISPLAY is not set)";
    throw std::runtime_error(cause + ". The game needs a desktop; scrump-bots can play without one.");
}

}  // namespace scrump::platform
