#pragma once

#include "client/bots/report/report.hpp"

namespace scrump::bots {

/// One page that needs no other file, no network and no script.
std::string to_html(const Report& report);

}  // namespace scrump::bots
