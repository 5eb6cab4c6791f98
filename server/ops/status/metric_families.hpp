#pragma once

#include <prometheus/metric_family.h>

#include <span>
#include <string>
#include <vector>

/// The parts of any program's /metrics.
namespace scrump::server::metrics {

using prometheus::MetricFamily;

inline constexpr auto content_type = "text/plain; version=0.0.4; charset=utf-8";

MetricFamily counter(const char* name, const char* help, auto value) {
    return {name, help, prometheus::MetricType::Counter, {{.counter = {static_cast<double>(value)}}}};
}

MetricFamily gauge(const char* name, const char* help, auto value) {
    return {name, help, prometheus::MetricType::Gauge, {{.gauge = {static_cast<double>(value)}}}};
}

/// One counter for each of `reasons`, which is its label.
MetricFamily counter_by_reason(const char* name, const char* help, std::span<const std::string_view> reasons,
                               std::span<const std::uint64_t> counts);

MetricFamily build_info(const char* name, const std::string& version);

/// Prometheus's text format, with the process's own families added. `started_at` is in Unix time.
std::string text_of(std::vector<MetricFamily> families, std::int64_t started_at);

}  // namespace scrump::server::metrics
