#include "shared/platform/limits.hpp"

namespace scrump::platform {

std::string explain(const std::exception& error) { return error.what(); }

void prepare_for_limits(const char* /*program*/) {}

void return_large_blocks_when_freed() {}

void return_free_pages() {}

int spare_files(int /*least*/, int most) { return most; }

}  // namespace scrump::platform
