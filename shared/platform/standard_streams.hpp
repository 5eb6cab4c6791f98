#pragma once

#include <functional>
#include <string_view>

#include "shared/platform/file.hpp"

namespace scrump::platform {

Handle standard_output();

/// Waits for a reader that is slow, but only until `out_of_time`, which is asked ten times a second. What cannot be
/// written by then, or at all, is lost.
void write_or_give_up(Handle output, std::string_view text, const std::function<bool()>& out_of_time);

/// While this lives, whatever the process writes to standard error is lost, even from a C library.
class SilencedStandardError {
public:
    SilencedStandardError();
    ~SilencedStandardError();

private:
    File original_;
};

}  // namespace scrump::platform
