#include "shared/platform/user_folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <array>

namespace scrump::platform {
namespace {

struct XdgFolder {
    const char* variable;
    const char* under_home;
};

/// In the order of UserFolder.
constexpr std::array xdg_folders{XdgFolder{"XDG_CONFIG_HOME", ".config"}, XdgFolder{"XDG_CACHE_HOME", ".cache"},
                                 XdgFolder{"XDG_DATA_HOME", ".local/share"}};

/// Empty if unset.
std::filesystem::path path_in(const Environment& environment, const char* variable) {
    const auto found = environment.find(variable);
    return found == environment.end() ? "" : found->second;
}

}  // namespace

std::optional<std::filesystem::path> home_folder(const Environment& environment) {
    std::filesystem::path home = path_in(environment, "HOME");
    if (const passwd* user = home.empty() ? ::getpwuid(::getuid()) : nullptr) home = user->pw_dir;
    if (home.empty()) return std::nullopt;
    return home;
}

std::optional<std::filesystem::path> user_folder(UserFolder kind, const Environment& environment,
                                                 const std::optional<std::filesystem::path>& spare_home) {
    const XdgFolder& xdg = xdg_folders.at(static_cast<std::size_t>(kind));
    const std::filesystem::path named = path_in(environment, xdg.variable);
    // The XDG specification has a relative path ignored.
    if (named.is_absolute()) return named / "scrump";

    auto home = home_folder(environment);
    if (!home) home = spare_home;
    if (!home) return std::nullopt;
    return *home / xdg.under_home / "scrump";
}

}  // namespace scrump::platform
