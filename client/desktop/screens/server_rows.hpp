#pragma once

#include <string>

#include "client/desktop/network/public_servers.hpp"
#include "client/desktop/profile/settings.hpp"
#include "client/desktop/ui/menu_page.hpp"

/// How public servers are put into words. The rows come without their actions.
namespace scrump::desktop {

MenuRow server_heading();
MenuRow server_row(const PublicServer& server);
MenuRow unlisted_row(const Favourite& favourite);

/// Which side must be updated, as a sentence.
std::string explain_other_version(const PublicServer& server);
/// A line for each directory that could not be read, or nothing.
std::string explain_problems(const PublicServers& list);

}  // namespace scrump::desktop
