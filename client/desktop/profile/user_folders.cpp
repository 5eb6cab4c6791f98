#include "client/desktop/profile/user_folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace scrump::desktop {
namespace fs = std::filesystem;
namespace {

fs::path home_folder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
    const passwd* user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_dir : ".";
}

fs::path xdg_folder(const char* variable, const char* under_home) {
    const char* value = std::getenv(variable);
    // The XDG specification has a relative path ignored.
    return (value != nullptr && *value == '/' ? fs::path{value} : home_folder() / under_home) / "scrump";
}

}  // namespace

UserFolders UserFolders::find(const std::optional<fs::path>& named_profile) {
    return {.profile = named_profile.value_or(xdg_folder("XDG_CONFIG_HOME", ".config")),
            .maps = xdg_folder("XDG_CACHE_HOME", ".cache") / "maps",
            .server = named_profile.value_or(xdg_folder("XDG_DATA_HOME", ".local/share")) / "local-server"};
}

}  // namespace scrump::desktop
