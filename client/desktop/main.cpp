#include <exception>
#include <variant>

#include "client/desktop/app/application.hpp"
#include "client/desktop/assets/asset_files.hpp"
#include "client/desktop/profile/command_line.hpp"
#include "client/desktop/profile/log.hpp"
#include "shared/config/password.hpp"
#include "shared/platform/arguments.hpp"

int main(int argc, char** argv) {
    using namespace scrump::desktop;
    const auto parsed = parse_command_line(scrump::platform::take_arguments(argc, argv, scrump::password_flag));
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    const auto& options = std::get<CommandLine>(parsed);
    start_log(options.log_level);
    try {
        return run_application(options);
    } catch (const AssetError& error) {
        log_error(error.what());
        return exit_bad_usage;
    } catch (const std::exception& error) {
        log_error(error.what());
        return exit_failure;
    }
}
