#pragma once

#include <set>
#include <string_view>

#include "client/desktop/input/bindings.hpp"
#include "client/desktop/render/render_state.hpp"

namespace scrump::desktop {

/// Keeps track of what a newcomer has yet to try.
class Tutorial {
public:
    void note_use(Control control) { used_.insert(control); }
    void advance(const RenderState& state);

    bool has_used(Control control) const { return used_.contains(control); }
    /// What to do next.
    std::string_view goal(const RenderState& state) const;
    bool finished() const;

private:
    std::set<Control> used_;
    int banks_ = 0;
};

}  // namespace scrump::desktop
