#include "server/ops/storage/folder_choice.hpp"

#include <algorithm>
#include <fstream>
#include <optional>
#include <vector>

#include "server/ops/storage/data_folder.hpp"
#include "server/ops/storage/refused_file.hpp"

namespace scrump::server {
namespace {

namespace fs = std::filesystem;

/// Only in a folder that serves another port than the one in its name.
constexpr auto port_file = "port";

std::optional<int> port_moved_to(const fs::path& folder) {
    int port = 0;
    return std::ifstream(folder / port_file) >> port ? std::optional{port} : std::nullopt;
}

std::vector<fs::path> folders_with_data(const fs::path& parent) {
    std::vector<fs::path> folders;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, missing)) {
        const std::string name = entry.path().filename().string();
        const bool has_port = name.starts_with("server-") && name.find_first_not_of("0123456789", 7) == name.npos;
        if ((name == "server" || has_port) && holds_server_data(entry)) folders.push_back(entry);
    }
    std::ranges::sort(folders);
    return folders;
}

/// An empty folder named `~` invites `rm -r ~`.
void remove_empty_folders_up_to_tilde(fs::path path) {
    while (path.filename() != "~" && path.has_relative_path()) {
        path = path.parent_path();
        std::error_code not_empty;
        if (fs::is_directory(fs::symlink_status(path, not_empty))) fs::remove(path, not_empty);
    }
}

}  // namespace

fs::path folder_serving(int port, const fs::path& own) {
    if (holds_server_data(own) && !port_moved_to(own)) return own;
    for (const fs::path& folder : folders_with_data(own.parent_path())) {
        if (port_moved_to(folder) == port) return folder;
    }
    return own;
}

fs::path choose_default_folder(int port, const fs::path& own) {
    if (fs::path known = folder_serving(port, own); holds_server_data(known)) return known;

    std::vector<fs::path> folders = folders_with_data(own.parent_path());
    const bool is_alone = folders.size() == 1;
    std::erase_if(folders, is_in_use);
    if (folders.empty()) return own;
    if (is_alone) return folders.front();

    std::string choices;
    for (const fs::path& folder : folders)
        choices += "\n  --data-dir " + folder.string() + "  to move that server here";
    throw RefusedFile("no server has used port " + std::to_string(port) +
                      ", and it is unclear which is meant. Give one of these:" + choices + "\n  --data-dir " +
                      own.string() + "  to begin a new one");
}

void note_port_served(int port, const fs::path& chosen, const fs::path& own) {
    if (chosen == own) {
        std::error_code missing;
        fs::remove(chosen / port_file, missing);
    } else if (port_moved_to(chosen) != port) {
        std::ofstream(chosen / port_file) << port << '\n';
    }
}

fs::path rescue_unexpanded(const fs::path& unexpanded, const fs::path& meant) {
    std::error_code missing;
    if (!holds_server_data(unexpanded) || fs::equivalent(unexpanded, meant, missing)) return meant;
    if (holds_server_data(meant)) {
        throw RefusedFile("both " + meant.string() + " and " + fs::absolute(unexpanded).string() +
                          " hold a server's data. Give the whole path of the one that is meant as the data folder");
    }
    if (is_in_use(unexpanded)) return unexpanded;
    std::error_code error;
    fs::create_directories(meant.parent_path(), error);
    fs::rename(unexpanded, meant, error);
    if (error) return unexpanded;
    remove_empty_folders_up_to_tilde(unexpanded);
    return meant;
}

}  // namespace scrump::server
