#include "client/desktop/profile/destination_text.hpp"

namespace scrump::desktop {

std::string without_code(const directory::Destination& destination) {
    const auto* invite = std::get_if<directory::Invite>(&destination);
    if (invite == nullptr) return directory::to_string(destination);
    if (!invite->address) return "the invite";
    return invite->key ? net::to_string(*invite->address) : "the invite at " + directory_label(*invite->address);
}

std::string directory_label(const net::Address& address) {
    const std::string text = net::to_string(address);
    return address.port == directory::default_port ? text.substr(0, text.rfind(':')) : text;
}

}  // namespace scrump::desktop
