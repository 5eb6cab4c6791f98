#include "server/ops/hosting/host.hpp"

#include "server/ops/admin/ban_list.hpp"
#include "server/ops/hosting/file_budget.hpp"
#include "server/ops/http/routes.hpp"
#include "server/ops/settings/setting_table.hpp"
#include "server/ops/storage/folder_choice.hpp"
#include "server/ops/storage/key_file.hpp"
#include "server/rooms/prepared_map.hpp"
#include "shared/game/names.hpp"
#include "shared/map/tiled/load_map.hpp"
#include "shared/platform/gateways.hpp"
#include "shared/platform/udp_socket.hpp"

namespace scrump::server {
namespace {

/// Beyond each room's round and its last, for when an admin changes the map several times in a moment.
constexpr int spare_recordings = 16;

Arena load_arena(const std::string& map, Log& log) {
    LoadedMap loaded = load_map(map);
    for (const std::string& warning : loaded.warnings) log.warning("map has a flaw", {{"map", map}, {"flaw", warning}});
    return std::move(loaded.arena);
}

std::vector<Arena> load_rotation(const Settings& settings, Log& log) {
    require_files_to_start();
    std::vector<Arena> rotation;
    rotation.reserve(settings.maps.size());
    for (const std::string& map : settings.maps) rotation.push_back(load_arena(map, log));
    return rotation;
}

NetworkConfig network_of(const Settings& settings) {
    return {settings.bind, static_cast<std::uint16_t>(settings.port), settings.threads, settings.receive_buffer};
}

bool has_default_folder(const Settings& settings) { return !settings.origins.contains("data_dir"); }

std::filesystem::path choose_folder(const Settings& settings) {
    if (has_default_folder(settings)) return choose_default_folder(settings.port, settings.data_dir);
    if (settings.unexpanded_data_dir.empty()) return settings.data_dir;
    return rescue_unexpanded(settings.unexpanded_data_dir, settings.data_dir);
}

DataFolder claim_folder(const Settings& settings) {
    try {
        DataFolder folder(choose_folder(settings));
        if (settings.record) require_access(folder.path() / "replays", true);
        return folder;
    } catch (const FolderInUse&) {
        // When one command is run twice, the port in use is the plainer complaint.
        platform::EventLoop loop;
        const platform::UdpSocket probe(loop, {.bind = settings.bind, .port = network_of(settings).port});
        throw;
    }
}

}  // namespace

Host::Host(const Settings& settings, std::string version, Log& log, DrainHandler on_drain_command)
    : settings_(settings),
      log_(log),
      rotation_(load_rotation(settings, log)),
      folder_(claim_folder(settings)),
      database_(folder_.database_file(), log),
      event_log_(log) {
    if (!exists(folder_.key_file()) && (!database_.bans_at_start().empty() || !database_.leaderboard().empty())) {
        log.warning("the database has no key beside it, so the server takes a new identity",
                    {{"path", folder_.key_file().string()}});
    }
    ServerConfig config{
        .name = settings.name,
        .password = settings.password,
        .key = load_or_create_key(folder_.key_file()),
        .rotation = std::move(rotation_),
        .tuning = settings.tuning,
        .rules = {.mode = settings.mode, .max_players = settings.max_players, .round_seconds = settings.round_seconds},
        .rooms = settings.rooms,
        .fill_bots = std::min(settings.fill_bots, settings.max_players),
    };
    info_ = {.name = config.name,
             .version = std::move(version),
             .key = config.key.public_key,
             .rules = config.rules,
             .needs_password = !config.password.empty(),
             .started_at = unix_time()};
    if (settings.record) record_rounds(config);
    game_.emplace(std::move(config), network_of(settings), in_force(database_.bans_at_start()),
                  [this](const ServerEvent& event) { handle(event); });
    info_.port = game_->grant().endpoint.port;
    memory_watch_.reset();
    const std::size_t connections =
        connections_for_each((settings.http_port != 0 ? 1 : 0) + (settings.leaderboard_port != 0 ? 1 : 0));
    open_leaderboard(connections);
    open_http(connections);
    if (has_default_folder(settings)) note_port_served(settings.port, folder_.path(), settings.data_dir);
    open_admin_socket(std::move(on_drain_command));
    announce();
    database_.keep_rounds_for(std::chrono::days{settings.keep_rounds_days});
}

bool Host::stop() {
    admin_.reset();
    leaderboard_.reset();
    http_.reset();
    game_.reset();
    return database_.close();
}

std::optional<Overview> Host::observe() {
    auto report = game_->report(observer_patience);
    if (!report) return std::nullopt;
    const auto uptime = std::chrono::floor<std::chrono::seconds>(platform::now() - started_);
    return Overview{info_, std::move(*report), database_.condition(), log_.lines_lost(), draining_, uptime};
}

void Host::begin_drain() {
    game_->command(Drain{});
    draining_ = true;
}

void Host::handle(const ServerEvent& event) {
    event_log_.record(event);
    if (std::holds_alternative<PlayerJoined>(event)) has_had_players_ = true;
    if (const auto* round = std::get_if<RoundEnded>(&event)) database_.save(RoundResult{*round, unix_time()});
}

void Host::record_rounds(ServerConfig& config) {
    recording_service_.emplace(
        RecordingService::Options{.folder = folder_.path() / "replays",
                                  .quota_bytes = static_cast<std::uintmax_t>(settings_.replay_quota_mib) << 20,
                                  .release = info_.version,
                                  .server_name = config.name,
                                  .max_recordings = 2 * config.rooms + spare_recordings,
                                  .database = folder_.database_file(),
                                  .keep_files_open = has_files_to_spare(2 * config.rooms + spare_recordings)},
        log_);
    config.make_recorder = [this](int room) { return recording_service_->make_recorder(room); };
}

ResultsRoutes Host::results_routes() {
    return ResultsRoutes(
        {.results = [this] { return database_.results(); }, .server_name = [this] { return info_.name; }});
}

void Host::open_leaderboard(std::size_t connections) {
    if (settings_.leaderboard_port == 0) return;
    if (settings_.leaderboard_port == settings_.http_port &&
        (!settings_.leaderboard_bind || !settings_.http_bind || settings_.leaderboard_bind == settings_.http_bind)) {
        throw SettingError("leaderboard_port must differ from http_port, which has the metrics and status too");
    }
    const auto port = static_cast<std::uint16_t>(settings_.leaderboard_port);
    // A thread of its own, so that the public cannot crowd out a health probe.
    leaderboard_.emplace(
        "scrump-public", settings_.leaderboard_bind, port,
        [routes = results_routes()](std::string_view path) mutable { return routes.get(path); }, connections);
    log_.info("serving the leaderboard", {{"address", bind_text(settings_.leaderboard_bind)}, {"port", port}});
}

void Host::open_http(std::size_t connections) {
    if (settings_.http_port == 0) return;
    const auto port = static_cast<std::uint16_t>(settings_.http_port);
    Routes routes([this] { return observe(); }, results_routes());
    try {
        http_.emplace(
            "scrump-http", settings_.http_bind, port,
            [routes](std::string_view path) mutable { return routes.get(path, platform::now()); }, connections);
        log_.info("serving HTTP", {{"address", bind_text(settings_.http_bind)}, {"port", port}});
    } catch (const platform::LimitReached&) {
        throw;
    } catch (const std::runtime_error& error) {
        // A second server on one machine should start with no more than another --port.
        if (settings_.origins.contains("http_port") || settings_.origins.contains("http_bind")) throw;
        log_.warning("HTTP is off; choose a free --http-port", {{"cause", error.what()}});
    }
}

void Host::open_admin_socket(DrainHandler on_drain_command) {
    Console::Controls controls{
        .observe = [this] { return observe(); },
        .command = [this](const Command& command) { game_->command(command); },
        .set_bans = [this](const Bans& bans) { game_->set_bans(bans); },
        .map =
            [tuning = settings_.tuning](const std::string& map, const std::filesystem::path& folder) {
                LoadedMap loaded = load_map(map_from(folder, map));
                return Console::ReadyMap{prepare_map(std::move(loaded.arena), tuning), std::move(loaded.warnings)};
            },
        .drain = std::move(on_drain_command),
        .gateways = platform::default_gateways,
    };
    admin_.emplace("scrump-admin", folder_, std::move(controls), database_, log_);
}

void Host::announce() const {
    const NetworkGrant& grant = game_->grant();
    if (grant.receive_buffer < settings_.receive_buffer) {
        log_.info("the kernel granted a smaller receive buffer; net.core.rmem_max is its limit",
                  {{"asked", settings_.receive_buffer}, {"granted", grant.receive_buffer}});
    }
    log_.info("listening", {{"address", bind_text(settings_.bind)},
                            {"port", info_.port},
                            {"name", info_.name},
                            {"access", info_.needs_password ? "password" : "open"},
                            {"version", info_.version},
                            {"mode", name_in(mode_names, settings_.mode)},
                            {"rooms", settings_.rooms},
                            {"max_players", settings_.max_players},
                            {"threads", grant.threads},
                            {"sockets", grant.sockets},
                            {"receive_buffer", grant.receive_buffer},
                            {"data_dir", folder_.path().string()},
                            {"key", net::to_hex(info_.key.bytes)}});
}

std::filesystem::path folder_of_running_server(const Settings& settings) {
    if (has_default_folder(settings)) return folder_serving(settings.port, settings.data_dir);
    const bool stayed = !settings.unexpanded_data_dir.empty() && holds_server_data(settings.unexpanded_data_dir);
    return stayed ? settings.unexpanded_data_dir : settings.data_dir;
}

}  // namespace scrump::server
