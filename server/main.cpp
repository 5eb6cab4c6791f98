
#include <iostream>

#include "server/ops/admin/admin_socket.hpp"
#include "server/ops/admin/console.hpp"
#include "server/ops/hosting/health_check.hpp"
#include "server/ops/hosting/host.hpp"
#include "server/ops/hosting/serve.hpp"
#include "server/ops/settings/command_line.hpp"
#include "server/ops/settings/print_config.hpp"
#include "server/ops/settings/resolve.hpp"
#include "server/ops/storage/refused_file.hpp"
#include "shared/config/config_file.hpp"
#include "shared/config/password.hpp"
#include "shared/map/map_error.hpp"
#include "shared/platform/arguments.hpp"
#include "shared/platform/environment.hpp"
#include "shared/platform/signals.hpp"

namespace scrump::server {
namespace {

/// Long enough to prepare the largest map, or to copy a large database.
constexpr std::chrono::seconds admin_timeout{120};

int fail(int exit_status, std::string_view cause) {
    std::cerr << "scrump-server: " << cause << '\n';
    return exit_status;
}

int print(const AdminReply& reply) {
    if (reply.exit_status != 0) return fail(reply.exit_status, reply.text);
    return std::cout << reply.text << std::flush ? 0 : fail(1, "cannot write the output");
}

int run(const std::vector<std::string>& arguments) {
    const CommandLine line = parse_command_line(arguments, Console::help());
    if (line.action == CommandLine::Action::help) return print({0, line.help});
    if (line.action == CommandLine::Action::version) return print({0, "scrump-server " SCRUMP_VERSION "\n"});

    Settings settings = resolve_settings(line.flags, platform::read_environment());
    if (line.action != CommandLine::Action::serve) settings.data_dir = folder_of_running_server(settings);
    switch (line.action) {
        case CommandLine::Action::print_config: return print({0, config_text(settings)});
        case CommandLine::Action::health: return print(check_health(settings));
        case CommandLine::Action::admin: {
            std::error_code gone;
            const AdminRequest request{line.admin_words, line.json, std::filesystem::current_path(gone),
                                       line.ban_length, line.confirmed};
            return print(ask_server(settings.data_dir, request, admin_timeout));
        }
        default: serve(settings, SCRUMP_VERSION); return 0;
    }
}

}  // namespace
}  // namespace scrump::server

int main(int argc, char** argv) {
    using namespace scrump;
    using namespace scrump::server;
    // A log reader that leaves, or a limit on file sizes, should fail the write and not end the game.
    platform::survive_broken_pipes();
    platform::survive_file_size_limit();
    try {
        return run(platform::take_arguments(argc, argv, password_flag));
    } catch (const SettingError& error) {
        return fail(2, error.what());
    } catch (const ConfigError& error) {
        return fail(2, error.what());
    } catch (const MapError& error) {
        return fail(2, error.what());
    } catch (const RefusedFile& error) {
        return fail(2, error.what());
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}
