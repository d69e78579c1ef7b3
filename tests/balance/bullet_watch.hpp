// Follows each hostile bullet from its birth, and measures it against the limits.
#pragma once

#include <cstdint>
#include <vector>

#include "balance/limits.hpp"
#include "game/world.hpp"

namespace turncoat::balance {

/// Bullets have no ids and change places in their list, so one is known again by where it is: a step on from where it
/// was. Every figure comes from positions and ticks seen here, and none from what the rules meant to allow.
class BulletWatch {
public:
    /// Call it after every step.
    void observe(const World& world);

    const Extremes& extremes() const { return extremes_; }
    Extremes& extremes() { return extremes_; }

private:
    struct Track {
        const BulletKind* kind = nullptr;
        Vec2 position;
        Vec2 velocity;
        int warning = 0;

        Vec2 birthplace;
        std::int64_t born = 0;
        float gap = 0;        ///< From its edge to the nearest flagship's, at its birth.
        int line_shown = 0;   ///< Ticks for which it has stood still behind a warning line.
        bool flying = false;  ///< It has moved.
        bool claimed = false;
    };

    Track* recognise(const Bullet& bullet, const BulletKind& kind, bool steered);
    Track newborn(const World& world, const Bullet& bullet);
    void move(Track& track, Vec2 to, std::int64_t tick);
    void follow(const Track& track, const Bullet& bullet, std::int64_t tick);

    std::vector<Track> before_;  ///< From left to right.
    std::vector<Track> now_;
    Extremes extremes_;
};

}  // namespace turncoat::balance
