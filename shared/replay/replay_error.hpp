#pragma once

#include <optional>
#include <stdexcept>
#include <string>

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

/// For a stored number that the reader cannot do without.
template <typename Value>
Value require_known(std::optional<Value> value, const char* what) {
    if (!value) throw ReplayError(std::string(what) + " is unknown, so it may need a newer Scrump");
    return *value;
}

}  // namespace scrump::replay
