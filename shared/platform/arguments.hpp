#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scrump::platform {

/// A copy of the arguments after the program's name. In the originals, which every user can see in `ps`, the value
/// of `secret_flag` is wiped.
std::vector<std::string> take_arguments(int argc, char** argv, std::string_view secret_flag);

}  // namespace scrump::platform
