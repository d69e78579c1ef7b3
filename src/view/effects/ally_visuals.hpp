// What shows that a ship is yours: the beam that turns it, the fins that it unfolds, and its tether. With two
// players, a badge says whose.
#pragma once

#include <array>

#include "game/world.hpp"
#include "platform/render/texture_pool.hpp"

namespace turncoat {

/// It keeps no state. Everything follows from how long ago the ally was turned.
class AllyVisuals {
public:
    AllyVisuals(TexturePool::Scope& textures, float magnification);
    void draw(DrawList& list, const Ship& ally, const World& world) const;

    /// For a flagship or an ally: a light square with a 1, or a dark diamond with a 2.
    void draw_badge(DrawList& list, const Ship& ship) const;

private:
    void draw_merge(DrawList& list, const Sprite& hull, const MergeController& merge, const World& world) const;
    void draw_fins(DrawList& list, const Ship& ally, const Sprite& hull) const;
    void draw_capture(DrawList& list, PlayerIndex seat, Vec2 flagship, const Sprite& hull, float radius,
                      float age) const;
    void draw_tether(DrawList& list, PlayerIndex seat, Vec2 flagship, const Sprite& hull, float age, float time) const;

    ImageId beam_;
    std::array<ImageId, seat_count> badges_;
    std::array<ImageId, seat_count> fins_;
    ImageId glow_;
    ImageId ring_;
    ImageId tether_;
};

}  // namespace turncoat
