#include "shared/platform/process.hpp"

#include <unistd.h>

#include <ctime>
#include <fstream>

namespace scrump::platform {

std::filesystem::path sibling_program(const std::string& name) {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::int64_t resident_bytes() {
    std::int64_t all_pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return resident_pages * ::sysconf(_SC_PAGESIZE);
}

}  // namespace scrump::platform
