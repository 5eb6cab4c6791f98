#pragma once

#include <exception>
#include <stdexcept>
#include <string>

// The limits that a container, a service manager or a shell puts on a process: open files, threads and memory.
namespace scrump::platform {

/// Its text already names the limit.
class LimitReached : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The error's text, and if one of the limits caused it, which that is and what sets it.
std::string explain(const std::exception& error);

/// Call it first. It raises the limit on open files as far as it may, and makes a limit that is met where nothing
/// catches the error end the process with a message and status 1, and not abort it.
void prepare_for_limits(const char* program);

/// From now on, large blocks go back to the system as they are freed. For a process that keeps replacing them, which
/// would otherwise leave its heap with ever more holes that stay resident.
void return_large_blocks_when_freed();

/// Gives the system the pages of the heap that hold nothing. Another thread's allocation may wait for it.
void return_free_pages();

/// How many more files this process could open now, counting no further than `most`. Throws LimitReached if that is
/// fewer than `least`.
int spare_files(int least, int most);

}  // namespace scrump::platform
