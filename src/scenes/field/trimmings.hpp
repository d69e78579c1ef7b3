// What is drawn around ships and plays no part in the rules: shadows, flames, wakes and tethers.
#pragma once

#include "game/world.hpp"
#include "platform/texture_pool.hpp"

namespace turncoat {

class Trimmings {
public:
    Trimmings(TexturePool::Scope& textures, float magnification);
    void draw(DrawList& list, const World& world) const;

private:
    void draw_flames(DrawList& list, const Ship& ship, const Sprite& hull, std::int64_t tick) const;
    void draw_wake(DrawList& list, const Sprite& hull) const;
    void draw_tether(DrawList& list, Vec2 flagship, Vec2 ally, float alpha) const;

    ImageId flame_;
    ImageId wake_;
    ImageId tether_;
};

}  // namespace turncoat
