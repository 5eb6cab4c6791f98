#pragma once

#include <stdexcept>

namespace scrump {

/// A map that cannot be used. The message names the file and the cause.
class MapError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace scrump
