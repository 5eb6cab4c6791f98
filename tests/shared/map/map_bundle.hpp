#pragma once

#include <map>
#include <string>
#include <string_view>

#include "shared/map/map_error.hpp"
#include "shared/map/tiled/reader.hpp"

namespace scrump::test {

/// Reads a map and its linked files out of one text, with no disk. The map, "maps/farm.tmx", comes first, and each
/// other file follows a line such as `==> maps/things.tsx`.
inline LoadedMap read_bundle(std::string_view text) {
    constexpr std::string_view divider = "\n==> ";
    const std::string map_path = "maps/farm.tmx";
    std::map<std::string_view, std::string_view> files;
    const auto take_until = [&](std::string_view end) {
        const std::string_view taken = text.substr(0, text.find(end));
        text.remove_prefix(std::min(taken.size() + end.size(), text.size()));
        return taken;
    };
    files[map_path] = take_until(divider);
    while (!text.empty()) {
        const std::string_view path = take_until("\n");
        files[path] = take_until(divider);
    }
    return tiled::read_map(map_path, [&](const std::string& path) {
        if (!files.contains(path)) throw MapError("no such file");
        return std::string(files.at(path));
    });
}

}  // namespace scrump::test
