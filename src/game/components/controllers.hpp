// The components that move a ship. It has one at a time, and turning swaps it for another.
#pragma once

#include "game/definitions/kinds.hpp"
#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"

namespace turncoat {

class Ship;
class World;

/// A flagship under a player's hand.
struct Helm : Component {
    static void update(Ship& ship, World& world, const Input& input);
    static void hash(Hasher& /*hasher*/) {}
};

/// One cell a step, as in Classic. The hull's speed is the width of a cell.
struct GridStep : Component {
    static void update(Ship& ship, World& world, const Input& input);
    static void hash(Hasher& /*hasher*/) {}
};

/// Flies a path, and then straight on until it has left the field. With no path it flies straight down.
struct PathFollower : Component {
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
struct Mirror : Component {
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(station, speed, age); }

    float station = 0;
    float speed = 0;
    int age = 0;
};

/// A boss: it comes down to its station and sways from side to side.
struct Patrol : Component {
    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(home, age, arrived); }

    Vec2 home;
    int age = 0;
    bool arrived = false;
};

/// An ally that holds its offset from the flagship.
struct Formation : Component {
    static void update(Ship& ship, World& world, const Input& input);
    static void hash(Hasher& /*hasher*/) {}
};

/// A turned mirror ship: it flies the flagship's position, reflected about the field's middle.
struct Reflection : Component {
    static void update(Ship& ship, World& world, const Input& input);
    static void hash(Hasher& /*hasher*/) {}
};

/// An ally whose flagship was lost. It waits within reach, and is gone unless it is touched in time.
struct Adrift : Component {
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(haven, patience); }

    Vec2 haven;
    Timer patience;
};

}  // namespace turncoat
