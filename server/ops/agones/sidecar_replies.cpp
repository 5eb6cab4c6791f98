#include "server/ops/agones/sidecar_replies.hpp"

#include <nlohmann/json.hpp>

namespace scrump::server {
namespace {

/// Unset if the node is known only by name.
std::optional<net::Endpoint> address_in(const nlohmann::json& status) {
    const auto ip = net::parse_ip(status.value("address", ""));
    const auto ports = status.value("ports", nlohmann::json::array());
    const int port = ports.empty() ? 0 : ports.front().value("port", 0);
    if (!ip || port < 1 || port > UINT16_MAX) return std::nullopt;
    return net::Endpoint{*ip, static_cast<std::uint16_t>(port)};
}

}  // namespace

std::optional<PlayerCounter> read_player_counter(const std::string& json) {
    try {
        // The numbers are strings, and protobuf may leave a zero out.
        const auto counter = nlohmann::json::parse(json);
        const int count = std::stoi(counter.value("count", "0"));
        const int capacity = std::stoi(counter.value("capacity", "0"));
        if (count < 0 || capacity < 0) return std::nullopt;
        return PlayerCounter{count, capacity};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

std::optional<GameServerMetadata> read_game_server_metadata(const std::string& json) {
    try {
        const auto game_server = nlohmann::json::parse(json);
        const auto& metadata = game_server.at("object_meta");
        const auto status = game_server.value("status", nlohmann::json::object());
        const auto annotations = metadata.value("annotations", nlohmann::json::object());
        const auto labels = metadata.value("labels", nlohmann::json::object());
        return GameServerMetadata{
            annotations.value("agones.dev/last-allocated", ""), labels.value("agones.dev/sdk-closed", "") == "true",
            labels.value("scrump/current", "") == "false", status.value("state", "") == "Ready", address_in(status)};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

}  // namespace scrump::server
