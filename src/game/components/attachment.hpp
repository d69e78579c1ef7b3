// The components of a ship that is made of parts. They hold a part in its place, turn it there, and replace it.
#pragma once

#include <array>
#include <cstdint>

#include "game/components/component.hpp"

namespace turncoat {

/// A part that starts somewhere else flies to its place.
struct Attachment : ShipComponent {
    static constexpr int id = 9;
    static constexpr int growing_ticks = 40;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(home, age, arrived, growing); }

    const Part* part = nullptr;  ///< Null for one that its parent's hull does not list.
    Vec2 home;
    int age = 0;
    bool arrived = true;
    Timer growing;
};

/// Builds the first of its missing parts that can be built, and then the next.
struct PartRebuilder : ShipComponent {
    static constexpr int id = 16;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(work, times_built); }

    int work = 0;
    std::array<std::uint8_t, most_rebuilt_parts> times_built{};
};

struct Rotator : ShipComponent {
    static constexpr int id = 10;

    static void update(Ship& ship, World& world, const Input& input);
};

}  // namespace turncoat
