// What shows that a ship is yours: the beam that turns it, the fins that it unfolds, and its tether.
#pragma once

#include "game/world.hpp"
#include "platform/texture_pool.hpp"

namespace turncoat {

/// It keeps no state. Everything follows from how long ago the ally was turned.
class Allegiance {
public:
    Allegiance(TexturePool::Scope& textures, float magnification);
    void draw(DrawList& list, const Ship& ally, const World& world) const;

private:
    void draw_fins(DrawList& list, const Ship& ally, const Sprite& hull) const;
    void draw_capture(DrawList& list, Vec2 flagship, const Sprite& hull, float radius, float age) const;
    void draw_tether(DrawList& list, Vec2 flagship, const Sprite& hull, float age, float time) const;

    ImageId beam_;
    ImageId fin_;
    ImageId glow_;
    ImageId ring_;
    ImageId tether_;
};

}  // namespace turncoat
