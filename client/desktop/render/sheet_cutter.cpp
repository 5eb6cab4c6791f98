#include "client/desktop/render/sheet_cutter.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/desktop/render/png.hpp"
#include "shared/map/arena.hpp"

namespace scrump::desktop {
namespace {

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<std::uint8_t>(byte);
    return number;
}

std::string quoted_tag(std::string_view tag) { return "tag \"" + std::string(tag) + "\""; }

}  // namespace

Image read_png(const AssetFiles& files, std::string_view name) {
    const auto bytes = files.contents(name);
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG")) throw files.error(name, "is not a PNG image");
    // The header is checked first because a small file can unpack to gigabytes.
    if (std::max(big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4))) > max_sheet_px) {
        throw files.error(name, "is larger than the limit of 4096 x 4096 pixels");
    }
    auto image = decode_png(bytes);
    if (!image) throw files.error(name, "is a damaged PNG image");
    return std::move(*image);
}

PixelRect ShelfPacker::reserve(int wanted_width, int wanted_height) {
    if (wanted_width > width) throw std::invalid_argument("a frame is wider than the limit of 2048 pixels");
    auto end = std::ranges::find_if(free_ends_, [&](const PixelRect& free) {
        return free.width >= wanted_width && free.height >= wanted_height && free.height <= wanted_height * 4 / 3 + 4;
    });
    if (end == free_ends_.end()) {
        const int height = (wanted_height + 3) / 4 * 4;
        if (atlas_.height + height > max_height) {
            throw std::invalid_argument("the frames of all the sheets together do not fit in 2048 x 8192 pixels");
        }
        end = free_ends_.insert(end, {0, atlas_.height, width, height});
        atlas_.height += height;
        atlas_.pixels.resize(width * atlas_.height, transparent);
    }
    const PixelRect area{end->x, end->y, wanted_width, wanted_height};
    end->x += wanted_width;
    end->width -= wanted_width;
    return area;
}

SheetCutter::SheetCutter(const AssetFiles& files, std::string_view name, ShelfPacker& packer)
    : files_(files), name_(name), packer_(packer), image_(read_png(files, name_ + ".png")) {
    try {
        tags_ = parse_sheet(files.contents(name_ + ".json"));
    } catch (const std::invalid_argument& error) {
        fail(error.what());
    }
}

void SheetCutter::fail(const std::string& cause) const { throw files_.error(name_ + ".json", cause); }

const std::vector<SheetFrame>& SheetCutter::frames(std::string_view tag) const {
    const auto found = tags_.find(tag);
    if (found == tags_.end()) fail("has no " + quoted_tag(tag));
    for (const auto& frame : found->second) {
        if (frame.area.x + frame.area.width > image_.width || frame.area.y + frame.area.height > image_.height) {
            throw files_.error(name_ + ".png", "is " + std::to_string(image_.width) + " x " +
                                                   std::to_string(image_.height) + " pixels, but " + name_ +
                                                   ".json puts a frame of " + quoted_tag(tag) + " outside that");
        }
    }
    return found->second;
}

SheetFrame SheetCutter::trimmed(SheetFrame frame) const {
    const PixelRect area = frame.area;
    int left = area.width - 1, top = area.height - 1, right = 0, bottom = 0;
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (image_.at(area.x + x, area.y + y).alpha == 0) continue;
            left = std::min(left, x), right = std::max(right, x);
            top = std::min(top, y), bottom = y;
        }
    }
    frame.area = {area.x + left, area.y + top, std::max(right - left + 1, 1), std::max(bottom - top + 1, 1)};
    frame.left += left;
    frame.top += top;
    return frame;
}

Cel SheetCutter::copy(const SheetFrame& frame, const Repaint& repaint) {
    Cel cel{.area = {}, .left = frame.left, .top = frame.top, .duration_ms = frame.duration_ms};
    try {
        cel.area = packer_.reserve(frame.area.width, frame.area.height);
    } catch (const std::invalid_argument& error) {
        fail(error.what());
    }
    for (int y = 0; y < cel.area.height; ++y) {
        for (int x = 0; x < cel.area.width; ++x) {
            const Colour colour = image_.at(frame.area.x + x, frame.area.y + y);
            if (colour.alpha == 0) continue;
            packer_.atlas().at(cel.area.x + x, cel.area.y + y) = repaint ? repaint(colour) : colour;
        }
    }
    return cel;
}

Clip SheetCutter::sprite(std::string_view tag, const Repaint& repaint) {
    Clip clip;
    for (const auto& frame : frames(tag)) clip.cels.push_back(copy(trimmed(frame), repaint));
    return clip;
}

Clip SheetCutter::whole(std::string_view tag) {
    Clip clip;
    for (const auto& frame : frames(tag)) clip.cels.push_back(copy(frame, {}));
    return clip;
}

Clip SheetCutter::corner_tiles(std::string_view tag) {
    const auto in_tiles = [](const SheetFrame& frame) {
        return frame.area.width % tile_px == 0 && frame.area.height % tile_px == 0;
    };
    if (frames(tag).size() != 16 || !std::ranges::all_of(frames(tag), in_tiles)) {
        fail(quoted_tag(tag) + " must have 16 frames, each a multiple of 16 pixels wide and tall");
    }
    return whole(tag);
}

Skyline SheetCutter::skyline(std::string_view tag) {
    const Image image = swatch(tag);
    Skyline skyline{copy(frames(tag).front(), {}).area, image.at(0, image.height - 1), {}};
    for (int left = 0; left < image.width; left += Skyline::strip_px) {
        Skyline::Strip strip{image.height, 0};
        for (int y = 0; y < image.height; ++y) {
            for (int x = left; x < std::min(left + Skyline::strip_px, image.width); ++x) {
                const Colour colour = image.at(x, y);
                if (colour.alpha != 0) strip.top = std::min(strip.top, y);
                if (colour.alpha != 255) strip.opaque_from = y + 1;
            }
        }
        skyline.strips.push_back(strip);
    }
    return skyline;
}

Image SheetCutter::swatch(std::string_view tag) const {
    const PixelRect area = frames(tag).front().area;
    Image swatch{area.width, area.height, {}};
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) swatch.pixels.push_back(image_.at(area.x + x, area.y + y));
    }
    return swatch;
}

}  // namespace scrump::desktop
