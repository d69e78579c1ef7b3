// The components by which a ship helps those around it.
#pragma once

#include "game/components/component.hpp"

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

/// What a hull does for the fleet that it flies in. At 0, each does nothing.
struct Perks {
    float shield = 0;  ///< The radius within which it stops bullets, in place of the usual one.
    int armour = 0;    ///< Hits that it shrugs off for each pip.
    float orbit = 0;   ///< Degrees a tick round the flagship.
    float magnet = 0;
    float reach = 0;  ///< Added to the range of a turning.
    float charge_per_second = 0;
    int mends_every = 0;
    float pulse = 0;  ///< The radius that it clears of bullets.
    int pulse_every = 0;
    float ward = 0;   ///< The radius within which no ally can be stolen.
    float blast = 0;  ///< Added to the radius of its sacrifice.
    int multiplier = 0;
    int cools = 0;  ///< Slots that do not count towards heat.
};

/// A friendly ship's perks at work. Those that only change a number are in rules/perks.hpp.
struct PerkRunner : Behaviour<Perks> {
    static constexpr int id = 18;
    static constexpr Side only_for = Side::friendly;

    static std::optional<Perks> read(auto& keys, auto& /*names*/) {
        return keys.table("perks", [](auto& fields) {
            const float pulse = fields.number("pulse", ranges::radius, 0);
            return Perks{.shield = fields.number("shield", {0, 100}, 0),
                         .armour = fields.integer("armour", {0, 100}, 0),
                         .orbit = fields.number("orbit", ranges::degrees_a_tick, 0),
                         .magnet = fields.number("magnet", ranges::radius, 0),
                         .reach = fields.number("reach", {-ranges::radius.high, ranges::radius.high}, 0),
                         .charge_per_second = fields.number("charge_per_second", {0, 100}, 0),
                         .mends_every = fields.integer("mends_every", ranges::ticks, 0),
                         .pulse = pulse,
                         .pulse_every = pulse > 0 ? fields.integer("pulse_every", ranges::some_ticks) : 0,
                         .ward = fields.number("ward", ranges::radius, 0),
                         .blast = fields.number("blast", ranges::radius, 0),
                         .multiplier = fields.integer("multiplier", {0, 10}, 0),
                         .cools = fields.integer("cools", {0, 32}, 0)};
        });
    }

    void update(Ship& ship, World& world, const Input& input);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void hash(Hasher& hasher) const { hasher.add(mending, recharging); }

    Timer mending;
    Timer recharging;  ///< Of its pulse, which then waits for a bullet.
};

}  // namespace turncoat
