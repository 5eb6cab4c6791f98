#pragma once

#include "client/bots/report/report.hpp"

namespace scrump::bots {

/// Scripts read this, so fields are only ever added. docs/load-testing.md describes them.
std::string to_json(const Report& report);

}  // namespace scrump::bots
