#include <iostream>

#include "server/directory/ops/command_line.hpp"
#include "server/directory/ops/data_folder.hpp"
#include "server/directory/ops/resolve.hpp"
#include "server/directory/ops/serve.hpp"
#include "server/ops/admin/admin_socket.hpp"
#include "server/ops/storage/refused_file.hpp"
#include "shared/config/config_file.hpp"
#include "shared/platform/limits.hpp"
#include "shared/platform/signals.hpp"

namespace scrump::directory {
namespace {

constexpr std::chrono::seconds admin_timeout{8};

int fail(int exit_status, std::string_view cause) {
    std::cerr << "scrump-directory: " << cause << '\n';
    return exit_status;
}

int print(const server::AdminReply& reply) {
    if (reply.exit_status != 0) return fail(reply.exit_status, reply.text);
    return std::cout << reply.text << std::flush ? 0 : fail(1, "cannot write the output");
}

int run(const std::vector<std::string>& arguments) {
    using Action = CommandLine::Action;
    const CommandLine line = parse_command_line(arguments);
    const platform::Environment environment = platform::read_environment();
    const auto read_settings = [&] { return resolve_settings(line.flags, environment); };
    switch (line.action) {
        case Action::help: return print({0, line.help});
        case Action::version: return print({0, "scrump-directory " SCRUMP_VERSION "\n"});
        case Action::print_config: return print({0, config_text(read_settings())});
        case Action::check_config:
            DataFolder::check(read_settings().data_dir);
            return print({0, "The settings and the data folder are good.\n"});
        case Action::ask:
            return print(server::ask_server(resolve_data_folder(line.flags, environment), line.request, admin_timeout,
                                            socket_name));
        case Action::serve: serve(read_settings, SCRUMP_VERSION); break;
    }
    return 0;
}

}  // namespace
}  // namespace scrump::directory

int main(int argc, char** argv) {
    using namespace scrump;
    // A log reader that leaves, or a limit on file sizes, should fail the write and not end the relay.
    platform::survive_broken_pipes();
    platform::survive_file_size_limit();
    platform::prepare_for_limits("scrump-directory");
    try {
        return directory::run({argv + std::min(argc, 1), argv + argc});
    } catch (const server::SettingError& error) {
        return directory::fail(2, error.what());
    } catch (const ConfigError& error) {
        return directory::fail(2, error.what());
    } catch (const server::RefusedFile& error) {
        return directory::fail(2, error.what());
    } catch (const std::exception& error) {
        return directory::fail(1, platform::explain(error));
    }
}
