#pragma once

#include <string>
#include <string_view>

#include "shared/directory/invite.hpp"

namespace scrump::desktop {

/// What to call a destination in a message. It never has an invite's code.
std::string without_code(const directory::Destination& destination);

/// Without the port, if that is the usual one.
std::string directory_label(const net::Address& address);

}  // namespace scrump::desktop
