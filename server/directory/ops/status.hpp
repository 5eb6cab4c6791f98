#pragma once

#include <functional>

#include "server/directory/core/config.hpp"
#include "server/directory/core/reports.hpp"

// What a running directory says of itself, to the operator and to Prometheus.
namespace scrump::directory {

struct Overview {
    std::string version;
    net::PublicKey key;
    std::uint16_t port = 0;
    std::int64_t started_at = 0;  ///< Unix time.
    std::int64_t uptime_seconds = 0;
    Limits limits;
    Report report;
    std::uint64_t log_lines_lost = 0;
};

/// Each takes time from the relay, and is unset if its thread does not answer.
struct Sources {
    std::function<std::optional<Overview>()> overview;
    std::function<std::optional<std::vector<ServerRecord>>()> servers;
};

inline constexpr auto not_answering = "the relay's thread does not answer";

std::string status_text(const Overview& overview);
std::string status_json(const Overview& overview);
std::string metrics_text(const Overview& overview);

/// These have addresses and unlisted servers, so they are only for the operator.
std::string records_text(std::span<const ServerRecord> servers);
std::string records_json(std::span<const ServerRecord> servers);

}  // namespace scrump::directory
