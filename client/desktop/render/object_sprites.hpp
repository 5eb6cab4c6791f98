#pragma once

#include <vector>

#include "client/desktop/render/sprite_batch.hpp"
#include "client/desktop/render/visual_states.hpp"

namespace scrump::desktop {

/// Everything that stands on the map, gathered for one frame and put in the order it must be painted.
class ObjectSprites {
public:
    ObjectSprites(const Atlas& atlas, const ThemeArt& theme, const Arena& arena)
        : atlas_(atlas), theme_(theme), arena_(arena) {}

    void gather(const Viewport& view, const client::Scene& scene, const VisualStates& visuals, double clock_ms);

    /// Top-down, the shadows. In side view, the trees, baskets and hideouts.
    void draw_behind(SpriteBatch& batch) const;
    void draw(SpriteBatch& batch) const;
    /// The marks over heads, which nothing may hide.
    void draw_marks(SpriteBatch& batch) const;

private:
    struct PlacedCel {
        const Cel* cel = nullptr;
        Point position;
        SpriteStyle style = {};
        float depth = 0;       ///< Greater is nearer.
        std::size_t turn = 0;  ///< At one depth, what was gathered later is painted later.
    };

    void gather_fixtures(const Viewport& view, const client::Scene& scene, double clock_ms);
    void gather_item(const client::SceneEntity& item, const VisualState& visual, double clock_ms);
    void gather_character(const client::SceneEntity& character, const VisualState& visual, bool own, double clock_ms);
    void add_fixture(const Cel& cel, Point foot, SpriteStyle style = {});
    void add_shadow(const Clip& shadow, Point foot);

    const Atlas& atlas_;
    const ThemeArt& theme_;
    const Arena& arena_;
    std::vector<PlacedCel> behind_, depth_sorted_, marks_;
};

}  // namespace scrump::desktop
