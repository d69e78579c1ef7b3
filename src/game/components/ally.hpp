// A turned ship's place in its fleet, and what it can still take.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

struct Ally : ShipComponent {
    static constexpr int id = 12;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(offset, pips, intangible, healing, age, armour_hits); }

    Vec2 offset;
    int pips = 0;
    int armour_hits = 0;  ///< Hits that its armour has taken since it last lost a pip.
    Timer intangible;
    Timer healing;
    int age = 0;  ///< Ticks since it was turned.
};

}  // namespace turncoat
