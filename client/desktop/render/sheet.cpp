#include "client/desktop/render/sheet.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

namespace scrump::desktop {
namespace {

using Json = nlohmann::ordered_json;  // In the hash form, only the order of the keys numbers the frames.

constexpr int max_depth = 16;
constexpr int max_values = 50'000;
constexpr std::size_t max_tags = 512;

/// A JSON value with the words that an error should use for it.
struct Node {
    const Json& json;
    std::string name;

    [[noreturn]] void fail(const std::string& cause) const { throw std::invalid_argument(name + " " + cause); }
    bool has(const char* key) const { return json.contains(key); }

    Node operator[](const char* key) const {
        if (!has(key)) fail("has no \"" + std::string(key) + "\"");
        return {json.at(key), "\"" + std::string(key) + "\" of " + name};
    }
    int number(int low, int high) const {
        if (!json.is_number_integer() || json.get<double>() < low || json.get<double>() > high) {
            fail("must be a whole number from " + std::to_string(low) + " to " + std::to_string(high));
        }
        return json.get<int>();
    }
    std::string text() const {
        if (!json.is_string()) fail("must be a string");
        return json.get<std::string>();
    }
    std::vector<Node> items(const std::string& noun) const {
        if (!json.is_structured() || json.empty()) fail("must list at least one " + noun);
        std::vector<Node> nodes;
        for (const auto& item : json) nodes.push_back({item, noun + " " + std::to_string(nodes.size())});
        return nodes;
    }
};

struct Origin {
    int x = 0;
    int y = 0;
};

Origin read_corner(const Node& node) { return {node["x"].number(0, max_sheet_px), node["y"].number(0, max_sheet_px)}; }

std::optional<Origin> read_origin(const Node& meta) {
    if (!meta.has("slices") || meta["slices"].json.empty()) return std::nullopt;
    for (const auto& slice : meta["slices"].items("slice")) {
        if (slice["name"].text() == "origin") return read_corner(slice["keys"].items("key").front()["bounds"]);
    }
    return std::nullopt;
}

SheetFrame read_frame(const Node& node, std::optional<Origin> origin) {
    if (node.has("rotated") && node["rotated"].json == true) node.fail("is rotated, which is not supported");
    const Node area = node["frame"];
    const Origin corner = read_corner(area);
    SheetFrame frame{{corner.x, corner.y, area["w"].number(1, max_sheet_px), area["h"].number(1, max_sheet_px)}};
    if (node.has("duration")) frame.duration_ms = node["duration"].number(1, 65535);

    const Node whole = node.has("sourceSize") ? node["sourceSize"] : area;
    const Origin bottom_middle{whole["w"].number(1, max_sheet_px) / 2, whole["h"].number(1, max_sheet_px)};
    const Origin trimmed = node.has("spriteSourceSize") ? read_corner(node["spriteSourceSize"]) : Origin{};
    frame.left = trimmed.x - origin.value_or(bottom_middle).x;
    frame.top = trimmed.y - origin.value_or(bottom_middle).y;
    return frame;
}

std::vector<SheetFrame> read_tag(const Node& tag, const std::vector<SheetFrame>& frames) {
    const int last = static_cast<int>(frames.size()) - 1;
    const int from = tag["from"].number(0, last);
    std::vector<SheetFrame> played(frames.begin() + from, frames.begin() + tag["to"].number(from, last) + 1);

    const auto direction = tag.has("direction") ? tag["direction"].text() : "forward";
    const bool reverses = direction == "reverse" || direction == "pingpong_reverse";
    const bool returns = direction == "pingpong" || direction == "pingpong_reverse";
    if (!reverses && !returns && direction != "forward") {
        tag["direction"].fail("must be forward, reverse, pingpong or pingpong_reverse");
    }
    if (reverses) std::ranges::reverse(played);
    for (auto index = played.size() - 1; returns && index > 1; --index) played.push_back(played[index - 1]);
    return played;
}

Json parse_json(std::string_view text) {
    int values = 0;
    const auto within_limits = [&values](int depth, Json::parse_event_t, const Json&) {
        if (depth > max_depth) throw std::invalid_argument("is nested more than 16 deep");
        if (++values > max_values) throw std::invalid_argument("holds more than 50,000 keys and values");
        return true;
    };
    try {
        return Json::parse(text, within_limits);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw std::invalid_argument("is not JSON: " + std::string(message.substr(message.find(' ') + 1)));
    }
}

}  // namespace

SheetTags parse_sheet(std::string_view json) {
    const Json document = parse_json(json);
    const Node root{document, "the sheet"};
    const auto origin = read_origin(root["meta"]);
    std::vector<SheetFrame> frames;
    for (const auto& frame : root["frames"].items("frame")) frames.push_back(read_frame(frame, origin));

    SheetTags tags;
    for (const auto& tag : root["meta"]["frameTags"].items("tag")) {
        const auto name = tag["name"].text();
        const Node named{tag.json, "tag " + Json(name).dump()};
        if (!tags.emplace(name, read_tag(named, frames)).second) named.fail("appears twice");
        if (tags.size() > max_tags) root.fail("has more than 512 tags");
    }
    return tags;
}

}  // namespace scrump::desktop
