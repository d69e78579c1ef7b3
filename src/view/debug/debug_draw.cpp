#include "view/debug/debug_draw.hpp"

#include <utility>

#include "core/angle.hpp"
#include "game/draw/layers.hpp"

namespace turncoat {

void DebugDraw::draw_line(DrawList& list, Vec2 from, Vec2 to, Colour colour, float width) const {
    constexpr float solid_size = 8;
    const Transform pose{bearing(to - from), Vec2{width, distance(from, to)} / solid_size};
    list.add({{.image = solid_, .tint = Tint::all(colour)}, mix(from, to, 0.5f), pose, layers::hostile_bullets + 1});
}

// Each quarter of a circle is moved out to its own corner of the box, and the lines between them are the box's sides.
void DebugDraw::draw_hitbox(DrawList& list, Vec2 owner, const Hitbox& hitbox, Colour colour) const {
    const int steps = hitbox.radius > 10 ? 5 : 2;
    const Vec2 centre = owner + hitbox.offset;
    Vec2 from = centre + Vec2{-hitbox.half_size.x, -hitbox.half_size.y - hitbox.radius};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 corner = centre + rotated({1, -1}, 90.0f * static_cast<float>(quarter)) * hitbox.half_size;
        for (int step = 0; step <= steps; ++step) {
            const float angle =
                90.0f * (static_cast<float>(quarter) + static_cast<float>(step) / static_cast<float>(steps));
            const Vec2 to = corner + heading(angle) * hitbox.radius;
            draw_line(list, std::exchange(from, to), to, colour);
        }
    }
}

}  // namespace turncoat
