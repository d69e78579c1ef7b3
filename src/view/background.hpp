// A stage's map as it scrolls past behind the play.
#pragma once

#include <cstdint>
#include <vector>

#include "ui/screen.hpp"
#include "view/effects/flash_reducer.hpp"

namespace turncoat {

class Background {
public:
    /// How far a stage has got.
    struct Moment {
        float scrolled = 0;
        std::int64_t tick = 0;
        float chased = 0;  ///< Further still, and past the map's top if it comes to that.
    };

    Background(const Layout& layout, TexturePool::Scope& textures, Audio& audio, float magnification = 1);
    // Its pieces point at its screen.
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// Call it once a tick. The scenery is drawn on its way between the two, whichever moment was shown last.
    void scroll(Moment before, Moment now, float flashes = 1);

    void draw(DrawList& list) const { screen_.draw(list); }

private:
    /// A layer that is not simply carried by a group.
    struct Mover {
        WidgetRef layer;
        Vec2 lag;  ///< The share of the view's travel by which it falls behind its group.
        bool outermost = false;
    };

    void find_movers(const WidgetRef& group, Vec2 parallax);
    void place(Moment moment);

    const Layout* layout_;
    Screen screen_;
    PulsingWidgets pulses_;
    std::vector<Mover> movers_;
};

}  // namespace turncoat
