// Everything that a bullet could touch in this tick, gathered once so that no bullet walks the object list.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/collision/fast_bounds.hpp"
#include "game/collision/spatial_grid.hpp"
#include "game/definitions/kinds.hpp"
#include "game/input.hpp"

namespace turncoat {

class Ship;
class World;

/// Derived from the rest of the World after ships have moved, so it is no part of the hash.
class BroadPhase {
public:
    struct Flagship {
        Vec2 position;
        float radius = 0;
        PlayerIndex seat = 0;
    };

    explicit BroadPhase(const World& world);
    void reserve(std::size_t ships);

    void gather(const World& world);

    /// Call it after each commit.
    void note_shelters(const World& world);
    /// The places among the Enemies of those that may be sheltering others.
    std::span<const std::size_t> shelters() const { return shelters_; }

    const FastBounds& play_area() const { return play_area_; }

    /// Nearly every hostile bullet is outside it, which is what keeps them cheap.
    const FastBounds& fleet_area() const { return fleet_area_; }

    std::span<const Flagship> flagships() const { return flagships_; }

    /// The oldest ally that would stop a bullet there.
    Ship* shield_at(World& world, Vec2 point, float radius) const;

    /// The youngest enemy that a shot there would hit, since that one is drawn on top.
    /// With `came_from`, enemies that it was touching there already are passed over.
    Ship* target_at(World& world, Vec2 point, float radius, std::optional<Vec2> came_from) const;

    /// The middle of the nearest enemy that can be shot. Of two as near, it is the older.
    std::optional<Vec2> nearest_target(Vec2 point) const;

private:
    struct Body {
        std::size_t place = 0;  ///< In its segment, where it stays until the list commits.
        Vec2 position;
        Hitbox hitbox;
    };

    FastBounds play_area_;
    FastBounds fleet_area_;
    float largest_bullet_ = 0;
    std::vector<Flagship> flagships_;
    std::vector<Body> shields_;
    std::vector<Body> targets_;
    std::vector<Rect> reaches_;  ///< For each target, where the largest bullet could touch it.
    SpatialGrid grid_;           ///< Of those.
    std::vector<std::size_t> shelters_;
};

/// As `BroadPhase::nearest_target`, among the enemies as they are now. It walks them all, so it is not for each bullet.
std::optional<Vec2> nearest_target_left(const World& world, Vec2 point);

/// Airborne enemies strike the flagships that they touch.
void collide_ships(World& world);

}  // namespace turncoat
