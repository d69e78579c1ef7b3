// The components that move a ship. It has one at a time, and turning swaps it for another.
#pragma once

#include "game/definitions/kinds.hpp"
#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"
#include "object/draw_list.hpp"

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

/// A boss: it comes down to its station and sways from side to side, as each of its attacks asks.
struct Patrol : Component {
    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(berth, home, sway, age, arrived); }

    const Manoeuvre* manoeuvre = nullptr;
    Vec2 berth;  ///< Where it keeps to, unless a manoeuvre says otherwise.
    Vec2 home;   ///< What it sways about now.
    float sway = 0;
    int age = 0;
    bool arrived = false;
};

/// A stolen ship: it takes up a post within reach of a turning, and leaves if nobody comes for it.
struct Picket : Component {
    void update(Ship& ship, World& world, const Input& input);
    static void draw(DrawList& list, const Ship& ship, const World& world);
    void hash(Hasher& hasher) const { hasher.add(post, age); }

    Vec2 post;
    int age = 0;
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
