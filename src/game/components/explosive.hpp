// Blows up when it is killed, and sets off others of its kind a moment later.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

struct ExplosiveDef {
    float radius = 0;
    int damage = 0;
    int fuse = 0;
};

struct Explosive : Behaviour<ExplosiveDef> {
    static constexpr int id = 27;
    static constexpr Side only_for = Side::hostile;

    static std::optional<ExplosiveDef> read(auto& keys, auto& /*names*/) {
        return keys.table("explodes", [](auto& fields) {
            return ExplosiveDef{.radius = fields.number("radius", ranges::length),
                                .damage = fields.integer("damage", ranges::points),
                                .fuse = fields.integer("fuse", ranges::some_ticks, 6)};
        });
    }

    void update(Ship& ship, World& world, const Input& input);
    void on_kill(Ship& ship, World& world, PlayerIndex by) const;
    void hash(Hasher& hasher) const { hasher.add(fuse, lit_by); }

    Timer fuse;
    PlayerIndex lit_by = 0;
};

}  // namespace turncoat
