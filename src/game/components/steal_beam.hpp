// Aims a beam at an ally, shows where it will fall, and takes back whatever is still there when it does.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

/// A beam that takes an ally back.
struct StealBeamDef {
    int first = 0;
    int every = 0;
    float width = 0;
};

/// The beam cannot hurt a flagship.
struct StealBeam : Behaviour<StealBeamDef> {
    static constexpr int id = 20;
    static constexpr Side only_for = Side::hostile;
    static constexpr bool harms = true;

    static std::optional<StealBeamDef> read(auto& keys, auto& /*names*/) {
        return keys.table("theft", [](auto& fields) {
            return StealBeamDef{.first = fields.integer("first", ranges::some_ticks, ticks_per_second),
                                .every = fields.integer("every", ranges::some_ticks),
                                .width = fields.number("width", {1, 480})};
        });
    }

    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void hash(Hasher& hasher) const { hasher.add(wait, warning, spent, target); }

    Timer wait;
    Timer warning;
    Timer spent;        ///< No rule reads it, but replays have it in their hashes.
    int afterglow = 0;  ///< Only drawn.
    Vec2 target;        ///< Where its victim was. The beam goes through that point however the thief moves.
};

}  // namespace turncoat
