#include "server/ops/status/metric_families.hpp"

#include <prometheus/text_serializer.h>

#include "shared/platform/process.hpp"

namespace scrump::server::metrics {

MetricFamily counter_by_reason(const char* name, const char* help, std::span<const std::string_view> reasons,
                               std::span<const std::uint64_t> counts) {
    MetricFamily family{name, help, prometheus::MetricType::Counter};
    for (std::size_t index = 0; index < reasons.size(); ++index) {
        family.metric.push_back(
            {.label = {{"reason", std::string(reasons[index])}}, .counter = {static_cast<double>(counts[index])}});
    }
    return family;
}

MetricFamily build_info(const char* name, const std::string& version) {
    MetricFamily family = gauge(name, "Always 1; the label gives the version.", 1);
    family.metric.front().label = {{"version", version}};
    return family;
}

std::string text_of(std::vector<MetricFamily> families, std::int64_t started_at) {
    families.push_back(
        counter("process_cpu_seconds_total", "Processor time used, in user and system mode.", platform::cpu_seconds()));
    families.push_back(gauge("process_resident_memory_bytes", "Resident memory.", platform::resident_bytes()));
    families.push_back(gauge("process_start_time_seconds", "When the process started, in Unix time.", started_at));
    return prometheus::TextSerializer{}.Serialize(families);
}

}  // namespace scrump::server::metrics
