// A beaten boss under the white flag, until it is turned, destroyed, or tired of waiting.
#pragma once

#include <cstdint>

#include "game/components/component.hpp"
#include "object/id.hpp"

namespace turncoat {

struct SurrenderRules;

struct Surrender : ShipComponent {
    static constexpr int id = 25;

    enum class Fate : std::uint8_t { undecided, turned, destroyed, fled };

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(fate, age, decided_at, under_fire, endured, by, captain); }

    /// A shot has struck it. What counts is how long the fire lasts, so that no fleet can destroy it by accident.
    void take_fire(PlayerIndex seat);

    /// A turn shot has reached it.
    void accept(Ship& ship, World& world, PlayerIndex seat);

    Fate fate = Fate::undecided;
    int age = 0;
    int decided_at = 0;
    Timer under_fire;
    int endured = 0;  ///< Ticks of fire.
    PlayerIndex by = 0;
    Id captain = Id::none;  ///< For the one tick between its launch and its turning.

private:
    void wait(Ship& ship, World& world, const SurrenderRules& rules);
    void refuse(Ship& ship, World& world, const SurrenderRules& rules);
    void come_over(Ship& ship, World& world);
};

/// Gives a boss its Surrender. The rules must have one, and its hull a captain.
void strike_colours(World& world, Ship& boss);

}  // namespace turncoat
