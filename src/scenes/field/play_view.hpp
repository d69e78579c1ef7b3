// A World as a player sees and hears it. It only ever reads the World, so watching changes no hash.
#pragma once

#include <vector>

#include "game/world.hpp"
#include "scenes/field/effects.hpp"
#include "scenes/field/hud.hpp"
#include "scenes/field/trimmings.hpp"
#include "scenes/ui/screen.hpp"

namespace turncoat {

class PlayView {
public:
    /// Asks for everything that the run could show, so that nothing loads in the middle of it.
    PlayView(const Services& services, TexturePool::Scope& textures, const World& world);

    /// Call it after each of the World's ticks.
    void observe(const World& world);
    void draw(const Frame& frame, const World& world) const;

private:
    void scroll(const World& world);
    static std::size_t stage_index(const World& world);

    Hud hud_;
    Effects effects_;
    Trimmings trimmings_;
    std::vector<Screen> scenery_;  ///< For each of the run's stages.
};

}  // namespace turncoat
