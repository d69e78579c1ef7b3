// Gives each of a flagship's allies a station, and glides it there.
#pragma once

#include "game/components/component.hpp"
#include "game/definitions/movement.hpp"
#include "game/definitions/ranges.hpp"

namespace turncoat {

/// Without one, an ally holds the place at which it was caught.
struct Formation : Behaviour<FormationDef> {
    static constexpr int id = 22;
    static constexpr Side only_for = Side::friendly;

    static std::optional<FormationDef> read(auto& keys, auto& names) {
        return keys.table("formation", [&](auto& fields) {
            return FormationDef{names.points(fields, "spread"), names.points(fields, "focused"),
                                fields.number("spin", ranges::degrees_a_tick, 0)};
        });
    }

    void update(Ship& flagship, World& world, const Input& input) const;
};

/// The radius of the circle that a ship in formation keeps to itself.
float elbow_room_of(const Ship& ship);

}  // namespace turncoat
