// What a designer needs to see and a player does not: hitboxes, paths, and the tree of ships.
#pragma once

#include "game/world.hpp"
#include "ui/screen.hpp"
#include "view/debug/debug_draw.hpp"

namespace turncoat {

class DebugOverlay {
public:
    DebugOverlay(const Services& services, TexturePool::Scope& textures);

    /// In the field's units.
    void draw_shapes(DrawList& list, const World& world) const;

    /// In the layout's.
    void draw_tree(DrawList& list, const World& world) const;

private:
    void draw_path(DrawList& list, Vec2 flier, const PathFollower& follower) const;

    DebugDraw outlines_;
    std::unique_ptr<Screen> panel_;  ///< Filled in as it is drawn, so that it costs nothing while it is off.
};

}  // namespace turncoat
