#include <exception>
#include <variant>

#include "client/desktop/app/application.hpp"
#include "client/desktop/assets/asset_files.hpp"
#include "client/desktop/profile/command_line.hpp"
#include "client/desktop/profile/log.hpp"
#include "shared/config/password.hpp"

int main(int argc, char** argv) {
    using namespace scrump::desktop;
    const auto parsed = parse_command_line(scrump::take_arguments(argc, argv));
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
