// How a fleet shows what it has become: the colour of its fire, its shields, its flock, and the lines to its prizes.
#pragma once

#include "game/world.hpp"
#include "platform/render/texture_pool.hpp"

namespace turncoat {

class Livery {
public:
    Livery(TexturePool::Scope& textures, float magnification);

    void draw(DrawList& list, const World& world) const;

    /// Dyes the fleet's fire among what has been drawn so far. With two players it dyes only shots, since the colour of
    /// the rest says whose it is.
    void dye(DrawList& list, const World& world) const;

private:
    void draw_shield(DrawList& list, const Ship& ally, const World& world) const;
    void draw_rig(DrawList& list, const Ship& ally, Rig rig) const;
    void draw_grapnel(DrawList& list, const Ship& ally, const World& world) const;
    void draw_chain(DrawList& list, Vec2 from, Vec2 to) const;
    void draw_hornets(DrawList& list, const Ship& ship, const World& world, int count) const;
    void draw_tow_line(DrawList& list, const Ship& prize, const Ship& tug) const;

    TexturePool::Scope pool_;  ///< Holds nothing: it is only asked what is loaded.
    ImageId shield_;
    ImageId chain_;
    ImageId pennant_;
    ImageId cannon_;
    ImageId keg_;
    ImageId grapnel_;
    ImageId hornet_;
};

/// The dyes in which an image must be loaded, if a fleet can fire it.
std::vector<Recolour> liveries_for(ImageId image, const Definitions& definitions);

}  // namespace turncoat
