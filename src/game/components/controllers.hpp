// The components that move a ship.
#pragma once

#include "game/components/component.hpp"
#include "game/definitions/movement.hpp"
#include "object/id.hpp"

namespace turncoat {

/// A flagship under a player's hand.
struct PlayerController : Controller {
    static constexpr int id = 0;

    static void update(Ship& ship, World& world, const Input& input);
};

/// One cell a step, as in Classic. The hull's speed is the width of a cell.
struct GridController : Controller {
    static constexpr int id = 1;

    static void update(Ship& ship, World& world, const Input& input);
};

/// Flies a path, and then straight on until it has left the field. With no path it flies straight down.
struct PathFollower : Controller {
    static constexpr int id = 2;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const;

    /// This tick's move.
    Vec2 advance();

    const Path* path = nullptr;
    bool mirrored = false;
    float cruise = 0;
    float speed = 0;
    std::size_t next_point = 0;
    Vec2 along;
    Vec2 course{0, 1};
    Timer pause;
};

/// A hostile mirror ship: it comes down to its station, moves against the flagship, and leaves after a while.
struct MirrorController : Controller {
    static constexpr int id = 3;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(station, speed, age); }

    float station = 0;
    float speed = 0;
    int age = 0;
};

/// A boss: it comes down to its station and sways from side to side, as each of its attacks asks.
struct BossController : Controller {
    static constexpr int id = 4;

    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(berth, home, sway, age, arrived); }

    void enter(Ship& ship, const Entrance& entrance);

    const BossMovement* movement = nullptr;
    Vec2 berth;  ///< Where it keeps to, unless a manoeuvre says otherwise.
    Vec2 home;   ///< What it sways about now.
    float sway = 0;
    int age = 0;
    bool arrived = false;
};

/// A stolen ship: it takes up a post within reach of a turning, and leaves if nobody comes for it.
struct StolenController : Controller {
    static constexpr int id = 5;

    void update(Ship& ship, World& world, const Input& input);
    static void draw(DrawList& list, const Ship& ship, const World& world);
    void hash(Hasher& hasher) const { hasher.add(post, age); }

    Vec2 post;
    int age = 0;
};

/// An ally that holds its offset from the flagship.
struct FormationController : Controller {
    static constexpr int id = 6;

    static void update(Ship& ship, World& world, const Input& input);
};

/// A turned mirror ship: it flies the flagship's position, reflected about the field's middle.
struct AllyMirrorController : Controller {
    static constexpr int id = 7;

    static void update(Ship& ship, World& world, const Input& input);
};

/// An ally whose flagship was lost. It waits within reach, and is gone unless it is touched in time.
struct DriftController : Controller {
    static constexpr int id = 8;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(drift_target, patience); }

    Vec2 drift_target;
    Timer patience;
};

/// A friend that fills no slot and stops no bullet. It holds a post until the stage is over.
struct ConsortController : Controller {
    static constexpr int id = 26;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(post, leaving); }

    ConsortStation station = ConsortStation::side;
    int post = 0;  ///< Among those of its station.
    bool leaving = false;
};

/// A ship that has been merged into another, or has docked with it. It has no part in the fight, and ends on arrival.
struct MergeController : Controller {
    static constexpr int id = 23;
    static constexpr int ticks = 44;

    enum class Brings : std::uint8_t { nothing, mark, rank };

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(into, brings, age); }

    Id into = Id::none;
    Brings brings = Brings::nothing;  ///< What its arrival announces.
    Rank rank = Rank::recruit;        ///< That the promotion gave, and
    std::int64_t points = 0;          ///< what it paid. Only shown.
    int age = 0;
};

}  // namespace turncoat
