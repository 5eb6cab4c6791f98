#pragma once

#include <string>
#include <string_view>

#include "shared/directory/invite.hpp"

namespace scrump::desktop {

/// As directory::parse_destination, except that a code with a slip in it is refused as one. Taken for a host's name,
/// most of a secret would go to DNS and into the log.
directory::Destination parse_typed_destination(std::string_view text, bool has_directory);

/// What to call a destination in a message. It never has an invite's code.
std::string without_code(const directory::Destination& destination);

/// Without the port, if that is the usual one.
std::string directory_label(const net::Address& address);

}  // namespace scrump::desktop
