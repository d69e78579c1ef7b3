// Thin lines over everything else in the field, for showing shapes that have no picture.
#pragma once

#include "game/objects/bullet.hpp"
#include "object/draw_list.hpp"
#include "platform/render/texture_pool.hpp"

namespace turncoat {

/// Where a bullet is drawn, `progress` of the way from the previous tick to the latest.
inline Vec2 place_of(const Bullet& bullet, float progress) {
    return bullet.position - bullet.velocity() * (bullet.warning() > 0 ? 0 : 1 - progress);
}

class DebugDraw {
public:
    static constexpr Colour hostile_colour = Colour::rgb(0x7dff5c);

    explicit DebugDraw(TexturePool::Scope& textures) : solid_(textures.load("sprites/hud/solid.svg")) {}

    void draw_line(DrawList& list, Vec2 from, Vec2 to, Colour colour, float width = 1.2f) const;
    void draw_hitbox(DrawList& list, Vec2 owner, const Hitbox& hitbox, Colour colour) const;

private:
    ImageId solid_;
};

}  // namespace turncoat
