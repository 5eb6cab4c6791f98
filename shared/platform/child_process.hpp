#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace scrump::platform {

/// A program that does not outlive this one, even if this one is killed.
class ChildProcess {
public:
    struct Command {
        std::vector<std::string> arguments;  ///< The first is the program's path.
        /// Replaces these in the environment. An empty value removes the variable.
        std::map<std::string, std::string> variables;
        bool (*is_withheld)(const std::string& variable) = nullptr;  ///< Picks more to remove.
        std::filesystem::path output;                                ///< Takes both stdout and stderr.
    };

    /// Throws std::runtime_error with the cause. Call it on the main thread: Linux ties the child to the thread.
    explicit ChildProcess(Command command);
    /// Asks it to stop, and soon insists.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    bool running();

private:
    std::intptr_t id_ = 0;  ///< The system's name for it; 0 once it has ended.
};

}  // namespace scrump::platform
