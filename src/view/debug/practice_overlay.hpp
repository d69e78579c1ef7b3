// What Practice can draw over the field: the true size of things, and which bullets are about to hit.
#pragma once

#include <optional>

#include "game/world.hpp"
#include "view/debug/debug_draw.hpp"

namespace turncoat {

struct PracticeOverlay {
    bool hitboxes = false;
    bool threats = false;

    friend bool operator==(PracticeOverlay, PracticeOverlay) = default;
};

/// How far ahead a threat is seen. A lance that is still giving its warning is seen at any distance.
inline constexpr int threat_ticks = 45;

/// Where a hostile bullet will be when it hits a flagship, if it holds its course and the flagship stays where it is.
/// Allies are no excuse, since each stops only one bullet.
std::optional<Vec2> point_of_impact(const World& world, const Bullet& bullet);

class PracticeMarks {
public:
    PracticeMarks(TexturePool::Scope& textures, float magnification);
    void draw(DrawList& list, const World& world, PracticeOverlay aids) const;

private:
    void draw_hitboxes(DrawList& list, const World& world) const;
    void draw_threat(DrawList& list, const World& world, const Bullet& bullet) const;

    DebugDraw outlines_;
    ImageId core_;
    ImageId threat_;
};

}  // namespace turncoat
