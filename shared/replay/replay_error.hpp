#pragma once

#include <stdexcept>

namespace scrump::replay {

/// A replay that cannot be read. The message names the file, the place and the cause.
class ReplayError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws a ReplayError with this `cause`, unless the rule holds.
inline void require(bool rule_holds, const char* cause) {
    if (!rule_holds) throw ReplayError(cause);
}

}  // namespace scrump::replay
