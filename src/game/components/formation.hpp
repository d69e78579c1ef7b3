// Gives each of a flagship's allies a station, and glides it there.
#pragma once

#include <vector>

#include "game/components/component.hpp"

namespace turncoat {

/// Offsets from the flagship, in the order in which they are filled.
struct FormationDef {
    std::vector<Vec2> spread;
    std::vector<Vec2> focused;
};

/// Without one, an ally holds the place at which it was caught.
struct Formation : Behaviour<FormationDef> {
    static constexpr int id = 22;
    static constexpr Side only_for = Side::friendly;

    static std::optional<FormationDef> read(auto& keys, auto& names) {
        return keys.table("formation", [&](auto& fields) {
            return FormationDef{names.points(fields, "spread"), names.points(fields, "focused")};
        });
    }

    void update(Ship& flagship, World& world, const Input& input) const;
};

/// The radius of the circle that a ship in formation keeps to itself.
float elbow_room_of(const Ship& ship);

}  // namespace turncoat
