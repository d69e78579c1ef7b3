// What is drawn around any ship and plays no part in the rules: its shadow or wake, flames and muzzle flash.
#pragma once

#include "game/world.hpp"
#include "platform/render/texture_pool.hpp"
#include "view/effects/ally_visuals.hpp"
#include "view/effects/boss_visuals.hpp"

namespace turncoat {

class ShipDecorations {
public:
    ShipDecorations(TexturePool::Scope& textures, float magnification);
    void draw(DrawList& list, const World& world) const;

private:
    void draw_flames(DrawList& list, const Ship& ship, const Sprite& hull, std::int64_t tick) const;
    void draw_muzzle_flash(DrawList& list, const Ship& ship, const Sprite& hull) const;
    void draw_wake(DrawList& list, const Sprite& hull) const;

    AllyVisuals ally_visuals_;
    BossVisuals boss_visuals_;
    ImageId flame_;
    ImageId glow_;
    ImageId muzzle_;
    ImageId wake_;
};

}  // namespace turncoat
