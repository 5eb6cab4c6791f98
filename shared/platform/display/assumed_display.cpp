#include "shared/platform/display/display.hpp"

namespace scrump::platform {

/// Without X11, a user who can start a program has a desktop.
void require_display() {}

}  // namespace scrump::platform
