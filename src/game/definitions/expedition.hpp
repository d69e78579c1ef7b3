// What an Expedition is made from: expedition.toml, upgrades.toml and waves.toml. docs/expedition-content.md has the
// keys.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/definitions/movement.hpp"
#include "game/definitions/perks.hpp"
#include "game/definitions/stages.hpp"

namespace turncoat {

/// Which ships a bonus is for.
enum class Scope : std::uint8_t { all, flagship, allies, recruits, ranked, heavy, of_class };

enum class Condition : std::uint8_t { always, focused, spread, still, last_life, boss };
inline constexpr std::size_t condition_count = static_cast<std::size_t>(Condition::boss) + 1;

/// What a bonus's modifiers are counted once for each of.
enum class Per : std::uint8_t { fleet, empty_slot, ally, hull, chain };
inline constexpr std::size_t per_count = static_cast<std::size_t>(Per::chain) + 1;

struct Bonus {
    Scope to = Scope::all;
    std::size_t ship_class = 0;
    Condition when = Condition::always;
    Per per = Per::fleet;
    Perks perks;  ///< All of its modifiers are `own`.
};

/// What the ships of a class are seen to carry.
enum class Rig : std::uint8_t { none, cannon, keg, grapnel, hornets };

/// Anything that changes the rules of a run while it is held, for better or worse.
struct Boon {
    enum class Source : std::uint8_t { upgrade, reply, ship_class, twist, tier };

    /// Not one that paid out when it was taken, which would cost nothing to give up.
    bool can_be_given_up() const { return source == Source::upgrade && at_once.empty(); }

    std::string name;
    Source source = Source::upgrade;
    std::vector<Bonus> bonuses;             ///< With at most Perks::most_triggers between them.
    std::vector<Trigger> at_once;           ///< The effects of taking it.
    std::optional<FormationDef> formation;  ///< In place of the flagship's own.
    Recolour livery = Recolour::none;       ///< Of the fleet's fire. No rule reads it.
    Rig rig = Rig::none;                    ///< Nor this.
    bool rare = false;
    bool drawback = false;
    std::optional<std::size_t> suits;  ///< A class.
    float worth = 0;                   ///< What an autopilot thinks of it. No rule reads it.
};

struct ShipClass {
    static constexpr std::size_t most = 8;  ///< HullKind::classes has a bit for each.
    /// How many different hulls earn each of its bonuses.
    static constexpr std::array<int, 2> needs{2, 4};

    std::string name;
    std::array<Boon, needs.size()> bonuses;
};

/// The sort of hull that a piece of a wave is made for. One for `chaff` names all of its own.
enum class Build : std::uint8_t { small, medium, heavy, ground, mirror, chaff };

struct WavePiece {
    std::string name;
    Build build = Build::small;
    int from_act = 1;
    int length = 0;             ///< Ticks until the next may start.
    std::vector<Spawn> spawns;  ///< A null hull stands for the one that the stop promised.
};

struct Place {
    std::string name;
    const StageDef* stage = nullptr;  ///< Gives its scenery, its music and its bosses.
    std::vector<int> acts;            ///< In which it may come, from 1.
    std::vector<const HullKind*> hulls;
    Vec2 ground;  ///< The columns between which things can stand or float.
    float boss_health = 1;
};

enum class StopKind : std::uint8_t { patrol, convoy, elite, dock, signal, boss };

constexpr std::string_view word_for(StopKind kind) {
    constexpr std::array<std::string_view, 6> words{"patrol", "convoy", "elite", "dock", "signal", "boss"};
    return words[static_cast<std::size_t>(kind)];
}

struct Act {
    static constexpr std::size_t most = 9;
    static constexpr std::size_t lanes = 3;
    static constexpr std::size_t rows = 4;  ///< Before its boss.

    std::array<std::vector<StopKind>, rows> bags;  ///< From which each row's stops are drawn.
    float toughness = 1;
    float rise = 0;  ///< Of its toughness, with each row.
    float tempo = 1;
    std::optional<float> boss_tempo;  ///< The most that it can be in a boss's fight.
    std::optional<float> boss_speed;  ///< The same, for what boons multiply the speed of bullets by.
    float healing = 1;                ///< Multiplies how fast allies regain pips.
    float pace = 1;                   ///< Multiplies the time between pieces.
    int attacks = 0;
    int elite_attacks = 0;
};

struct Signal {
    std::string name;
    std::vector<Boon> replies;
};

struct Tier {
    std::string name;
    Boon rule;
    bool twists = false;  ///< From this tier on, every stop with waves has one.
};

struct StartingFleet {
    std::string name;
    std::vector<FleetEntry> allies;
};

/// What a feat counts. The last two are over all of a player's runs, in any mode.
enum class FeatTally : std::uint8_t {
    stops,
    class_hulls,
    classes,
    full_classes,
    promotions,
    turned,
    kills,
    grazes,
    best_cash,
    score,
    bosses_turned,
    aces,
    hulls,
    upgrades,
    drawbacks,
    elites,
    signals,
    lives,
    tier,
    hulls_found,
    ever_turned,
};

struct Feat {
    enum class Prize : std::uint8_t { upgrade, fleet, flagship };

    std::string name;
    FeatTally tally = FeatTally::stops;
    std::int64_t at_least = 1;
    std::size_t ship_class = 0;
    bool won = false;  ///< It counts only at the end of a run that was won.
    Prize prize = Prize::upgrade;
    std::string unlocks;
};

struct ExpeditionRules {
    int patrol_ticks = 0;
    int convoy_ticks = 0;
    int ticks_before_midboss = 0;
    float elite_pace = 1;
    float wave_bullets = 1;  ///< The share of the difficulty's most bullets at which waves hold their fire.
    std::optional<float> inbound_bullets;   ///< The same, of those that are coming at a flagship.
    std::optional<float> bullets_a_second;  ///< The share that waves may fire in a second, over time.
    bool lives_from_score = false;
    int truce = 0;
    int promised_hulls = 0;
    int small_health = 0;
    int offered = 0;
    int cash_for_reroll = 0;
    int repairs_below = 0;
    int most_full_classes = 0;
    const PickupKind* drop = nullptr;

    std::vector<Act> acts;
    std::deque<Place> places;
    std::deque<ShipClass> classes;
    std::deque<Boon> upgrades;
    std::deque<Boon> twists;
    std::deque<Signal> signals;
    std::deque<Tier> tiers;
    std::deque<StartingFleet> fleets;
    std::deque<Feat> feats;
    std::deque<WavePiece> pieces;
};

}  // namespace turncoat
