// Remembers the fleet that met a boss, so that the boss can field copies of it.
#pragma once

#include <array>

#include "game/components/component.hpp"

namespace turncoat {

struct FleetCopier : ShipComponent {
    static constexpr int id = 14;
    static constexpr std::size_t fewest = 4;

    void start(Ship& ship, World& world);
    void hash(Hasher& hasher) const;

    /// Replaces the copies that are missing. Where the fleet was small, the attack's recruits make up the number.
    void call(const Ship& boss, World& world, const Attack& attack);

    std::array<FleetEntry, 8> originals{};
    int calls = 0;
};

/// Whether it is one of a boss's copies.
bool is_copy(const Ship& ship);

/// Whether it is a boss that cannot be hurt for the copies in front of it.
bool screened(const World& world, const Ship& ship);

}  // namespace turncoat
