// What a hull or a rank does for its fleet: modifiers that change a number, and triggers that run an effect.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/definitions/kinds.hpp"
#include "game/definitions/movement.hpp"

namespace turncoat {

/// The numbers that a modifier can change. docs/content.md says what each one means.
enum class Stat : std::uint8_t {
    // Of one ship
    damage,
    fire_rate,
    shield,
    cover,
    armour,
    healing,
    orbit,
    magnet,
    charge_per_second,
    mends_every,
    pulse,
    pulse_every,
    ward,
    blast,
    payout,
    pips,

    // Of a whole fleet
    reach,
    turn_price,
    multiplier,
    cools,
    chain_time,
    slots,
    pierce,
    homing,
    splash,
    blast_size,
    cooldown,

    // Of the enemy
    flag_time,
    enemy_health,
    enemy_tempo,
    enemy_speed,
};

inline constexpr std::size_t stat_count = static_cast<std::size_t>(Stat::enemy_speed) + 1;

struct Modifier {
    constexpr void stack(Modifier other) {
        add += other.add;
        times *= other.times;
    }

    friend constexpr bool operator==(Modifier, Modifier) = default;

    float add = 0;
    float times = 1;
};

/// One for each Stat.
class Modifiers {
public:
    constexpr Modifier operator[](Stat stat) const { return all_[static_cast<std::size_t>(stat)]; }
    constexpr Modifier& operator[](Stat stat) { return all_[static_cast<std::size_t>(stat)]; }

    friend constexpr bool operator==(const Modifiers&, const Modifiers&) = default;

private:
    std::array<Modifier, stat_count> all_{};
};

/// `volley` and `hit` are the ship's own. The rest are of anything in its fleet.
enum class TriggerCause : std::uint8_t {
    tick,
    volley,
    hit,
    kill,
    turn,
    graze,
    sacrifice,
    promotion,
    blast_kill,
    loss,
    medal,
    cash,
    struck,
    stop
};

/// docs/content.md says what each one does.
enum class EffectKind : std::uint8_t {
    volley,
    blast,
    clear,
    charge,
    mend,
    chain,
    medals,
    launch,
    beam,
    arc,
    jam,
    turn,
    consort,
    safe,
    rescue,
    revenge,
    promote,
    dismiss,
    gun,
    life,

    // Only in an Expedition
    recruit,
    reroll,

    // Only as a boon or a pickup is taken
    offer,
    forget,
};

struct Trigger {
    TriggerCause cause = TriggerCause::tick;
    int every = 1;  ///< It acts on each so many of its cause.
    int rest = 0;   ///< Ticks after it has acted in which a boon's trigger counts nothing.
    EffectKind effect = EffectKind::volley;
    int amount = 0;
    float radius = 0;
    WeaponKind weapon;
    const HullKind* hull = nullptr;
    Rank rank = Rank::recruit;
    int count = 1;
    ConsortStation station = ConsortStation::side;
    bool with_fire = false;  ///< A boon's trigger acts only while Fire is held.
    bool there = false;      ///< A volley or a beam starts where its cause was.
    bool best = false;       ///< The best allies are dismissed, or the offer is of rare upgrades.
};

struct Perks {
    static constexpr std::size_t most_triggers = 4;

    Modifiers own;
    Modifiers shared;  ///< With the whole fleet, the ship itself included.
    std::vector<Trigger> triggers;
};

/// What a hull has at each rank, with all that it had at the ranks below.
struct RankedPerks {
    const Perks& at(Rank rank) const { return by_rank[static_cast<std::size_t>(rank)]; }

    std::array<Perks, rank_count> by_rank;
};

/// What a pickup does, beyond its score and the gun.
struct PowerUp {
    std::vector<Trigger> at_once;
    Perks perks;  ///< For every ship of the fleet, while it lasts. Its triggers are the flagship's.
    int lasts = 0;
};

}  // namespace turncoat
