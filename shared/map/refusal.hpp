#pragma once

#include <fmt/format.h>

#include <string_view>
#include <utility>

#include "shared/map/map_error.hpp"

namespace scrump {

template <typename... Arguments>
[[noreturn]] void refuse_map(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
    throw MapError(fmt::format(cause, std::forward<Arguments>(arguments)...));
}

/// Runs `step`, and puts `place` before the cause of any refusal. Nested, these spell out a path such as
/// `farm.tmx: layer "solid": the tile data is cut off`.
template <typename Step>
decltype(auto) within(std::string_view place, const Step& step) {
    try {
        return step();
    } catch (const MapError& error) {
        refuse_map("{}: {}", place, error.what());
    }
}

}  // namespace scrump
