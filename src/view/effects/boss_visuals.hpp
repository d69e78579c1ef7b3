// What a boss shows of how its fight is going: the holes that each attack has cost it, and in the end its white flag.
#pragma once

#include "game/world.hpp"
#include "platform/render/texture_pool.hpp"

namespace turncoat {

/// Two for each attack that it has lost, and one more half way through the next.
int scar_count(const World& world, const Ship& boss);

/// From the boss's middle.
Vec2 scar_offset(const Ship& boss, int number);

class BossVisuals {
public:
    BossVisuals(TexturePool::Scope& textures, float magnification);
    void draw(DrawList& list, const Ship& boss, const World& world) const;

private:
    ImageId scar_;
    ImageId flag_;
};

}  // namespace turncoat
