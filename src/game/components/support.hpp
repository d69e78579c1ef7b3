// The components by which a ship helps those around it.
#pragma once

#include "game/components/component.hpp"
#include "game/definitions/perks.hpp"

namespace turncoat {

struct ShieldAuraDef {
    float radius = 0;
};

/// A hostile shield ship. No other enemy within its bubble takes damage, though any can still be turned.
struct ShieldAura : Behaviour<ShieldAuraDef> {
    static constexpr int id = 17;
    static constexpr Side only_for = Side::hostile;

    static std::optional<ShieldAuraDef> read(auto& keys, auto& /*names*/) {
        const float radius = keys.number("shelter", ranges::radius, 0);
        return radius > 0 ? std::optional(ShieldAuraDef{radius}) : std::nullopt;
    }

    void draw(DrawList& list, const Ship& ship, const World& world) const;
};

bool sheltered(const World& world, const Ship& enemy);

/// A friendly ship's perks at work. rules/stats.hpp reads its modifiers, and rules/triggers.hpp runs its triggers.
struct PerkRunner : Behaviour<RankedPerks> {
    static constexpr int id = 18;
    static constexpr Side only_for = Side::friendly;

    static std::optional<RankedPerks> read(auto& keys, auto& names) { return names.perks(keys); }

    void update(Ship& ship, World& world, const Input& input);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void hash(Hasher& hasher) const {
        hasher.add(mending, recharging);
        if (!def->at(Rank::ace).triggers.empty()) hasher.add(causes_seen);
    }

    Timer mending;
    Timer recharging;                                     ///< Of its pulse, which then waits for a bullet.
    std::array<int, Perks::most_triggers> causes_seen{};  ///< By each trigger, since it last acted.
};

}  // namespace turncoat
