// Aims a beam at an ally, shows where it will fall, and takes back whatever is still there when it does.
#pragma once

#include "game/definitions/traits.hpp"
#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

class Ship;
class World;

/// The beam cannot hurt a flagship.
struct Thief : Component {
    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void hash(Hasher& hasher) const { hasher.add(wait, warning, afterglow, target); }

    const Theft* theft = nullptr;
    Timer wait;
    Timer warning;
    Timer afterglow;
    Vec2 target;  ///< Where its victim was. The beam goes through that point however the thief moves.
};

}  // namespace turncoat
