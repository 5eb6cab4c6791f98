#include "client/bots/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "client/online/destination.hpp"
#include "shared/config/password.hpp"
#include "shared/game/match_rules.hpp"
#include "shared/net/keys.hpp"
#include "shared/net/link_model.hpp"
#include "shared/platform/file_access.hpp"

namespace scrump::bots {
namespace {

constexpr int bad_usage = 2;
/// Each bot takes a port, and this is about all that one address has.
constexpr int max_bots = 60'000;
constexpr double max_seconds = 10'000'000;

/// CLI::Range lets "nan" through.
CLI::Validator between(double low, double high) {
    const auto problem = [=](const std::string& text) {
        char* end = nullptr;
        const double value = std::strtod(text.c_str(), &end);
        const bool fine = !text.empty() && *end == '\0' && value >= low && value <= high;
        return fine ? "" : fmt::format("must be a number from {} to {}, not '{}'", low, high, text);
    };
    return {problem, ""};
}

/// Asked before the run, so that an hour's measurements are not lost to a slip in a path.
std::string file_problem(const std::string& name) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (name.empty() || fs::is_directory(name, error)) return "'" + name + "' is not a file's name";
    const fs::path target = fs::exists(name, error) ? fs::path{name} : fs::path{name}.parent_path() / ".";
    error = platform::write_access_error(target);
    return error ? "cannot write " + name + ": " + error.message() : "";
}

/// Read only once all the flags are, since whether it is a bare code depends on --directory.
void set_destination(Plan& plan, const std::string& text) {
    try {
        plan.destination = directory::parse_destination(text, !plan.directories.empty());
    } catch (const std::invalid_argument& error) {
        throw CLI::ValidationError("ADDRESS", error.what());
    }
    const auto problem = client::destination_problem(plan.destination, !plan.directories.empty(), plan.relay_only);
    if (problem) throw CLI::ValidationError("ADDRESS", *problem);
}

void add_destination_options(CLI::App& app, Plan& plan, std::string& destination) {
    const auto set_directory = [&](const std::string& text) {
        try {
            plan.directories = {directory::parse_directory_address(text)};
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError("--directory", error.what());
        }
    };
    app.add_option("ADDRESS", destination, "The server: host, host:port, [v6]:port or an invite")->required();
    app.add_option_function<std::string>("--directory", set_directory,
                                         "Where to look up an invite that is only a code");
    app.add_flag("--relay-only", plan.relay_only, "With an invite: stay on the directory's relay");
}

void add_load_options(CLI::App& app, Plan& plan) {
    const auto set_behaviour = [&](const std::string& name) {
        plan.behaviour = static_cast<Behaviour>(std::ranges::find(behaviour_names, name) - behaviour_names.begin());
    };
    app.add_option("--count", plan.count, "How many bots")->check(between(1, max_bots))->capture_default_str();
    app.add_option("--seconds", plan.seconds, "How long to measure, once all have joined or been refused")
        ->check(between(0.1, max_seconds))
        ->capture_default_str();
    app.add_option_function<std::string>("--behaviour", set_behaviour, "play tries to win; move runs about")
        ->check(CLI::IsMember(std::vector<std::string>(behaviour_names.begin(), behaviour_names.end())))
        ->default_str("play");
    app.add_option("--ramp", plan.ramp_seconds, "Seconds to spread the arrivals over; 0 is all at once")
        ->check(between(0, max_seconds));
    app.add_option("--churn", plan.churn_per_second, "Bots a second that leave and are replaced by newcomers")
        ->check(between(0, 1000));
    app.add_flag("--ranked", plan.ranked, "Pass for people, and so appear on the leaderboard");
    app.add_option("--room", plan.room, "The room to join, from 0; the server picks by default")
        ->check(between(0, max_rooms - 1));
    app.add_option("--seed", plan.seed, "For the bots' choices")->check(between(0, 4294967295))->capture_default_str();
}

void add_link_options(CLI::App& app, Plan& plan) {
    const std::string group = "A bad network";
    app.add_option("--latency", plan.latency_ms, "Added round trip, in ms")->check(between(0, 10'000))->group(group);
    app.add_option("--jitter", plan.jitter_ms, "Plus or minus, each way, in ms")
        ->check(between(0, 10'000))
        ->group(group);
    app.add_option("--loss", plan.loss_percent, "Each way, in percent")->check(between(0, 100))->group(group);
    app.add_option("--bandwidth", plan.bandwidth_kbit, "For each bot, each way, in kbit/s, with a 2 s queue")
        ->check(between(net::LinkConditions::min_kbit_per_second, net::LinkConditions::max_kbit_per_second))
        ->group(group);
}

void add_threshold_options(CLI::App& app, Command& command) {
    const std::string group = "Thresholds (a miss makes the exit status 1)";
    for (const Gauge& gauge : gauges()) {
        const auto add = [&](double limit) { command.thresholds.push_back({&gauge, limit}); };
        app.add_option_function<double>(std::string{gauge.flag}, add,
                                        fmt::format("For {} ({})", gauge.what, gauge.unit))
            ->check(between(0, 1e9))
            ->group(group);
    }
    app.add_flag("--find-max", command.find_max, "Search for the most bots, up to --count, that meet the thresholds")
        ->needs("--count")
        ->group(group);
}

void add_output_options(CLI::App& app, Command& command) {
    const std::string group = "Output";
    app.add_option("--report", command.json_file, "Write the JSON report here")->check(file_problem)->group(group);
    app.add_option("--html", command.html_file, "Write a page of charts here")->check(file_problem)->group(group);
    app.add_flag("--quiet", command.quiet, "Print no progress")->group(group);
}

}  // namespace

std::variant<Command, int> read_command_line(const std::vector<std::string>& arguments) {
    Command command;
    CLI::App app{"Plays on a Scrump server with many headless clients, and reports what they saw.", "scrump-bots"};
    app.set_version_flag("--version", "scrump-bots " SCRUMP_VERSION);
    app.option_defaults()->take_last();
    app.footer(
        "The exit status is 1 if a bot failed to join or was dropped, snapshots stopped for a second, or a threshold "
        "was missed; 2 for bad usage.");
    std::string destination;
    add_destination_options(app, command.plan, destination);
    add_load_options(app, command.plan);
    std::optional<std::string> password;
    std::optional<std::string> password_file;
    auto* password_flag = app.add_option("--password", password, "The server's password; also SCRUMP_PASSWORD");
    app.add_option("--password-file", password_file, "A file that holds it")->excludes(password_flag);
    add_link_options(app, command.plan);
    add_threshold_options(app, command);
    add_output_options(app, command);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
        set_destination(command.plan, destination);
        command.plan.password = client_password(password, password_file);
        if (!command.json_file.empty() && command.json_file == command.html_file)
            throw CLI::ValidationError("--html", "names the same file as --report");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_usage;
    } catch (const std::invalid_argument& error) {
        app.exit(CLI::ValidationError(error.what()));
        return bad_usage;
    }
    if (command.find_max && command.thresholds.empty()) command.thresholds = playable_thresholds(command.plan);
    return command;
}

}  // namespace scrump::bots
