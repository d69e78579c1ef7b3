// Leads the root of a tree of parts through its named attacks.
#pragma once

#include <cstdint>

#include "game/components/component.hpp"
#include "object/id.hpp"

namespace turncoat {

struct Rules;

struct Boss : ShipComponent {
    static constexpr int id = 15;

    enum class Phase : std::uint8_t { arriving, resting, attacking, dying, surrendered };

    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(phase, attack, timer, next_recruit, recruits, spoiled, front); }

    void begin_attack(Ship& ship, World& world);
    void offer_recruit(const Ship& ship, World& world);

    /// `beaten` is false when its time ran out.
    void end_attack(Ship& ship, World& world, bool beaten);

    /// Waits so long, and then makes the attack that is next.
    void rest(Ship& ship, World& world, int ticks);
    void begin_dying(Ship& ship, const World& world);
    void die(Ship& ship, World& world);

    /// What beating the attack now would pay for speed, before the multiplier. A hit does not void it.
    std::int64_t speed_bonus(const Ship& ship, const Rules& rules) const;

    /// The share of its health that the attack under way has left, or 0 if there is none.
    float health_left(const World& world) const;

    Phase phase = Phase::arriving;
    std::size_t attack = 0;  ///< The one under way or about to start.
    Timer timer;
    Timer next_recruit;
    int recruits = 0;      ///< Offered in this attack.
    bool spoiled = false;  ///< A hit has cost this attack's bonus.
    Id front = Id::none;   ///< What makes the attack and must be beaten: the boss itself, or one of its parts.
};

/// How many attacks it makes in this run.
std::size_t attack_count(const World& world, const HullKind& boss);

/// How long its death takes.
int dying_ticks(const HullKind& boss, const Rules& rules);

/// Sends away every enemy but the boss and the ships that were stolen, and clears their bullets.
void clear_sky(World& world, const Ship& boss);

/// Puts a boss that has just been spawned where it makes that attack, without the parts that the earlier ones cost it.
void skip_to_attack(World& world, std::size_t number);

/// The ticks for which it then waits.
int lead_in_of_lone_attack(const Rules& rules);

const Attack* attack_under_way(const World& world);

/// Voids the bonus of whatever attack is under way.
void void_attack_bonus(World& world);

}  // namespace turncoat
