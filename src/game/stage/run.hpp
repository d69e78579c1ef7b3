// What is chosen before a run starts.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/definitions/definitions.hpp"

namespace turncoat {

inline constexpr std::string_view no_fleet = "none";

struct RunOptions {
    std::string mode = "campaign";
    std::string difficulty = "normal";
    std::string ship;          ///< Empty for the mode's first flagship.
    std::optional<int> stage;  ///< From 1. That stage is then played alone.
    std::uint64_t seed = 1;
    int players = 1;
    bool continues = false;  ///< Losing the last life brings an offer to go on, if the mode allows it.
    bool onwards = false;    ///< After `stage` it goes on to the last, in place of ending.

    std::string attack{};  ///< A named attack, of `stage` if there is one, which is then played alone.
    /// The allies that each player starts with, such as `wasp` and `wasp:ace`, or only `no_fleet`. Empty for the
    /// stage's.
    std::vector<std::string> fleet{};
    std::optional<int> bullets{};  ///< How many a stress mode keeps in the field.
    std::string second_ship{};     ///< Empty for the same as the first player's.

    // Of an Expedition
    int tier = 1;
    std::string start{};                ///< The starting fleet's name, or empty for the first.
    std::vector<std::string> locked{};  ///< Upgrades that are never offered.
};

/// Where in a stage a named attack is made.
struct BossAttackRef {
    const Attack& plan() const { return boss->attacks[number]; }

    std::size_t spawn = 0;
    const HullKind* boss = nullptr;
    std::size_t number = 0;  ///< Among the boss's attacks, from 0.
};

/// In the order in which they are met.
std::vector<BossAttackRef> attacks_of(const StageDef& stage, const Difficulty& difficulty);

/// The options, looked up in the definitions.
struct Run {
    /// Throws an Error that names the option which the definitions cannot meet, and the choices.
    Run(const Definitions& definitions, const RunOptions& options);

    /// Whether it plays all of its mode's stages, with no head start.
    bool whole() const { return first_stage == 0 && last_stage + 1 == mode->stages.size() && !attack && !fleet; }

    const HullKind* flagship_of(PlayerIndex seat) const { return seat == 0 ? flagship : second_flagship; }

    /// The one that was chosen, or else the usual one of the stage in which it starts.
    std::span<const FleetEntry> starting_fleet() const;

    const Mode* mode;
    const Difficulty* difficulty;
    const HullKind* flagship;
    const HullKind* second_flagship;
    std::size_t first_stage = 0;
    std::size_t last_stage = 0;
    int players;
    std::uint64_t seed;
    bool continues;
    std::optional<BossAttackRef> attack;  ///< In `first_stage`.
    std::optional<std::vector<FleetEntry>> fleet;
    int tier;
    const StartingFleet* start = nullptr;  ///< Only in an Expedition.

    // What the mode's `respawn` keeps in the field. They are allowed on top of the factory's limits.
    int respawned_bullets = 0;
    int respawned_enemies = 0;
};

}  // namespace turncoat
