// Launches ships: enemies that can be recruited while it is hostile, and allies once it is yours.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

/// A carrier's ships.
struct CarrierDef {
    const HullKind* hull = nullptr;
    int first = 0;
    int every = 0;
    int every_as_ally = 0;
    Path path;  ///< Every other ship flies it mirrored.
};

struct Carrier : Behaviour<CarrierDef> {
    static constexpr int id = 19;

    static std::optional<CarrierDef> read(auto& keys, auto& names) {
        return keys.table("launch", [&](auto& fields) {
            return CarrierDef{.hull = names.hull(fields, "hull"),
                              .first = fields.integer("first", ranges::some_ticks, ticks_per_second),
                              .every = fields.integer("every", ranges::some_ticks),
                              .every_as_ally = fields.integer("every_as_ally", ranges::ticks, 0),
                              .path = names.path(fields, "path")};
        });
    }

    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(wait, launched); }

    Timer wait;
    int launched = 0;
};

}  // namespace turncoat
