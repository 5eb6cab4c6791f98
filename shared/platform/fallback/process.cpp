#include "shared/platform/process.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <ctime>

namespace scrump::platform {

std::filesystem::path sibling_program(const std::string& name) {
    const std::filesystem::path running = boost::dll::program_location();
    return running.parent_path() / (name + running.extension().string());
}

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::int64_t resident_bytes() { return 0; }

}  // namespace scrump::platform
