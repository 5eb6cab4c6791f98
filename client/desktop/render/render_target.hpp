#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "client/desktop/render/texture.hpp"
#include "client/desktop/render/vertex.hpp"

namespace sf {
class RenderTarget;
}

namespace scrump::desktop {

struct ScreenSize {
    unsigned width = 0;
    unsigned height = 0;
};

/// What all drawing ends in, in screen pixels. Each function that takes vertices is one draw call.
class RenderTarget {
public:
    /// `native` must outlive it.
    explicit RenderTarget(sf::RenderTarget& native);
    ~RenderTarget();

    ScreenSize size() const;
    /// Since it was made.
    std::int64_t draw_calls() const;

    void clear();
    /// In plain colour, with no blending. A quad is four corners, in order round it.
    void fill_quads(std::span<const Vertex> corners);
    void draw_quads(std::span<const Vertex> corners, const Texture& texture);
    void draw_triangles(std::span<const Vertex> corners, const Texture& texture);

private:
    struct Backend;
    std::unique_ptr<Backend> backend_;
};

}  // namespace scrump::desktop
