#pragma once

#include <filesystem>

/// Which folder holds a server's data, when that is not simply the one that its settings name.
namespace scrump::server {

/// Of the default folders, which lie side by side and are named for their first port: the one that last served
/// `port`. `own` is the one that is named for it. This is where `admin` finds a running server.
std::filesystem::path folder_serving(int port, const std::filesystem::path& own);

/// The same for a server that is starting. A lone server keeps its folder when its port changes, and one beside
/// running servers gets a new one. Throws RefusedFile, with the choices, where it could be either.
std::filesystem::path choose_default_folder(int port, const std::filesystem::path& own);

/// Call it once the server is listening, so that `folder_serving` leads to `chosen`.
void note_port_served(int port, const std::filesystem::path& chosen, const std::filesystem::path& own);

/// Release 1 took `~` for a folder's name. Moves data from there to where it was meant to go, and returns where
/// it now is. Throws RefusedFile if both places have some.
std::filesystem::path rescue_unexpanded(const std::filesystem::path& unexpanded, const std::filesystem::path& meant);

}  // namespace scrump::server
