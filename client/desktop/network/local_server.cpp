#include "client/desktop/network/local_server.hpp"

#include <algorithm>
#include <fstream>

#include "shared/config/password.hpp"
#include "shared/net/keys.hpp"
#include "shared/platform/interfaces.hpp"
#include "shared/platform/process.hpp"
#include "shared/platform/udp_socket.hpp"
#include "shared/text/user_text.hpp"

namespace scrump::desktop {
namespace fs = std::filesystem;
namespace {

constexpr const char* log_file = "server.log";

/// Trying the port here first gives a clear error, where the client would otherwise join whatever has it.
std::uint16_t usable_port(const Hosting& hosting) {
    platform::EventLoop loop;
    const auto options = hosting.for_friends ? platform::SocketOptions{.port = net::default_port}
                                             : platform::SocketOptions{.bind = platform::loopback};
    return platform::UdpSocket{loop, options}.local_endpoint().port;
}

fs::path temporary_folder() {
    return fs::temp_directory_path() / ("scrump-" + net::to_hex(net::random_secret()).substr(0, 16));
}

std::vector<std::string> server_command(const Hosting& hosting, std::uint16_t port, const fs::path& folder) {
    const int places = hosting.bots + 1;
    std::vector<std::string> arguments{
        platform::sibling_program("scrump-server").string(),
        "--port=" + std::to_string(port),
        "--http-port=0",
        "--threads=1",
        "--restart-wait-seconds=0",
        "--moderator=" + net::to_hex(hosting.host_key.bytes),
        "--data-dir=" + folder.string(),
        "--name=" + hosting.name,
        "--mode=" + std::string(traits_of(hosting.mode).name),
        "--max-players=" + std::to_string(std::max(places, MatchRules{}.max_players)),
        "--fill-bots=" + std::to_string(hosting.bots > 0 ? places : 0),
    };
    if (!hosting.for_friends) arguments.push_back("--bind=" + net::to_string(platform::loopback));
    if (!hosting.map.empty()) arguments.push_back("--map=" + hosting.map);
    // Left at the default, it can still be set by SCRUMP_ROUND_SECONDS, like any setting that the menu lacks.
    if (hosting.round_seconds != Hosting{}.round_seconds) {
        arguments.push_back("--round-seconds=" + std::to_string(hosting.round_seconds));
    }
    return arguments;
}

}  // namespace

LocalServer::LocalServer(const Hosting& hosting, const std::optional<fs::path>& data_folder)
    : address_{net::to_string(platform::loopback), usable_port(hosting)},
      folder_(data_folder ? *data_folder : temporary_folder()),
      folder_is_temporary_(!data_folder) {
    if (fs::create_directories(folder_)) fs::permissions(folder_, fs::perms::owner_all);
    // Anyone on this computer can read a command line, so the password goes in the environment.
    process_.emplace(platform::ChildProcess::Command{.arguments = server_command(hosting, address_.port, folder_),
                                                     .variables = {{"SCRUMP_PASSWORD", hosting.password}},
                                                     .is_withheld = is_meant_as_password,
                                                     .output = folder_ / log_file});
}

LocalServer::~LocalServer() {
    process_.reset();
    std::error_code ignored;
    if (folder_is_temporary_) fs::remove_all(folder_, ignored);
}

std::optional<std::string> LocalServer::failure() {
    if (process_->running()) return std::nullopt;
    std::ifstream log{folder_ / log_file};
    std::string last_words;
    for (std::string line; std::getline(log, line);) {
        if (!line.empty()) last_words = line;
    }
    return "The server on this computer has stopped.\n" + clean_line(last_words, 300);
}

}  // namespace scrump::desktop
