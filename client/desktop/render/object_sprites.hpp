#pragma once

#include <vector>

#include "client/desktop/world/cast.hpp"
#include "client/desktop/world/sprite_batch.hpp"

namespace scrump::desktop {

/// Everything that stands on the map, gathered for one frame and put in the order it must be painted.
class Figures {
public:
    Figures(const Atlas& atlas, const ThemeArt& theme, const Arena& arena)
        : atlas_(atlas), theme_(theme), arena_(arena) {}

    void gather(const Viewport& view, const client::Scene& scene, const Cast& cast, double clock_ms);

    /// Top-down, the shadows. In side view, the trees, baskets and hideouts.
    void draw_behind(SpriteBatch& batch) const;
    void draw(SpriteBatch& batch) const;
    /// The marks over heads, which nothing may hide.
    void draw_marks(SpriteBatch& batch) const;

private:
    struct Sprite {
        const Cel* cel = nullptr;
        Point position;
        Style style = {};
        float depth = 0;       ///< Greater is nearer.
        std::size_t turn = 0;  ///< At one depth, what was gathered later is painted later.
    };

    void gather_fixtures(const Viewport& view, const client::Scene& scene, double clock_ms);
    void gather_item(const client::SceneEntity& item, const Actor& actor, double clock_ms);
    void gather_character(const client::SceneEntity& character, const Actor& actor, bool own, double clock_ms);
    void add_fixture(const Cel& cel, Point foot, Style style = {});
    void add_shadow(const Clip& shadow, Point foot);

    const Atlas& atlas_;
    const ThemeArt& theme_;
    const Arena& arena_;
    std::vector<Sprite> behind_, standing_, marks_;
};

}  // namespace scrump::desktop
