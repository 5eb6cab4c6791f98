#pragma once

namespace scrump::platform {

/// Throws std::runtime_error if there is no display. Call it before anything of SFML's, which would abort.
void require_display();

}  // namespace scrump::platform
