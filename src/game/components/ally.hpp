// A turned ship's place in its fleet, and what it can still take.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

struct Ally : ShipComponent {
    static constexpr int id = 12;

    void update(Ship& ship, World& world, const Input& input);
    static void draw(DrawList& list, const Ship& ship, const World& world);
    void hash(Hasher& hasher) const {
        hasher.add(offset, pips, intangible, healing, age, armour_hits);
        if (station) hasher.add(*station);
    }

    Vec2 offset;
    std::optional<std::size_t> station;  ///< Which of its flagship's Formation it holds.
    int pips = 0;
    int armour_hits = 0;  ///< Hits that its armour has taken since it last lost a pip.
    Timer intangible;
    Timer healing;
    int age = 0;  ///< Ticks since it was turned.
};

/// Turns a ship that has just changed sides to face up the field. `age` is the ticks since then.
void come_about(Ship& ship, int age);

}  // namespace turncoat
