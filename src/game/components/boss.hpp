// Leads the root of a tree of parts through its named attacks.
#pragma once

#include <cstdint>

#include "game/definitions/kinds.hpp"
#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"

namespace turncoat {

class Ship;
class World;

struct Boss : Component {
    enum class Phase : std::uint8_t { arriving, resting, attacking, dying };

    static void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(phase, attack, timer, next_recruit, recruits, spoiled); }

    void begin_attack(Ship& ship, World& world);
    void offer_recruit(const Ship& ship, World& world);

    /// `beaten` is false when its time ran out.
    void end_attack(Ship& ship, World& world, bool beaten);

    Phase phase = Phase::arriving;
    std::size_t attack = 0;  ///< The one under way or about to start.
    Timer timer;
    Timer next_recruit;
    int recruits = 0;      ///< Offered in this attack.
    bool spoiled = false;  ///< A hit or a sacrifice has cost this attack's bonus.
};

/// Voids the bonus of whatever attack is under way.
void spoil_attack(World& world);

}  // namespace turncoat
