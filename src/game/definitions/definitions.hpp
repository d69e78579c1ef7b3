// All the gameplay that a World is made from. Worlds share one set and never change it.
#pragma once

#include <bitset>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "game/definitions/expedition.hpp"
#include "game/definitions/kinds.hpp"
#include "game/definitions/rules.hpp"
#include "game/definitions/stages.hpp"

namespace turncoat {

/// Definitions point at each other, so they live in deques, which never move what they hold, and cannot be copied.
struct Definitions {
    Definitions() = default;
    Definitions(const Definitions&) = delete;
    Definitions& operator=(const Definitions&) = delete;

    std::optional<Kind> find_kind(std::string_view name) const;
    std::vector<std::string> kind_names() const;

    /// Reads `wasp` or `wasp:ace`. Throws an Error, with the choices, if no such ally can be.
    FleetEntry fleet_entry(std::string_view text) const;

    Rules rules;
    std::deque<Difficulty> difficulties;
    std::deque<BulletKind> bullets;
    std::deque<PickupKind> pickups;
    std::deque<HullKind> hulls;
    std::deque<pattern::Program> patterns;
    std::deque<Path> paths;
    std::deque<PowerUp> power_ups;
    std::vector<std::string> sounds;  ///< The files that weapons name.
    std::deque<WeaponKind> weapons;   ///< Those that a stage gives to a ship in place of its own.
    std::deque<StageDef> stages;
    std::deque<Mode> modes;
    ExpeditionRules expedition;            ///< Empty unless a mode is one.
    std::bitset<stat_count> shared_stats;  ///< That any perk shares with its fleet. The rest need no search.
};

/// As Definitions::fleet_entry reads it.
std::string to_text(FleetEntry entry);

template <class Named>
const Named* find_named(const std::deque<Named>& all, std::string_view name) {
    for (const Named& one : all) {
        if (one.name == name) return &one;
    }
    return nullptr;
}

template <class Named>
std::vector<std::string> names_of(const std::deque<Named>& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Named& one : all) names.push_back(one.name);
    return names;
}

}  // namespace turncoat
