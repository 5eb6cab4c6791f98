#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/fsm/chart.hpp"

namespace scrump {

std::vector<std::string> machine_names();
/// `name` is one of the above.
fsm::Chart machine_chart(std::string_view name);

}  // namespace scrump
