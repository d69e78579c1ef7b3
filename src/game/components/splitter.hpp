// Breaks a ship into smaller ones when it is killed.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

struct SplitterDef {
    const HullKind* hull = nullptr;
    int count = 0;
    float spread = 0;  ///< In degrees, between the first piece's course and the last's.
};

struct Splitter : Behaviour<SplitterDef> {
    static constexpr int id = 28;
    static constexpr Side only_for = Side::hostile;

    static std::optional<SplitterDef> read(auto& keys, auto& names) {
        return keys.table("splits", [&](auto& fields) {
            return SplitterDef{.hull = names.hull(fields, "hull"),
                               .count = fields.integer("count", {1, 16}, 2),
                               .spread = fields.number("spread", {0, 360}, 120)};
        });
    }

    void on_kill(Ship& ship, World& world, PlayerIndex by) const;
};

}  // namespace turncoat
