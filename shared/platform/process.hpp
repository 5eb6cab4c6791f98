#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace scrump::platform {

/// The file of the program that has this name and lies beside the running one. Throws std::runtime_error.
std::filesystem::path sibling_program(const std::string& name);

/// The CPU time that all of this process's threads have used.
double cpu_seconds();

/// 0 where the system does not say.
std::int64_t resident_bytes();

}  // namespace scrump::platform
