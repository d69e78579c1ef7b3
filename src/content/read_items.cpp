// bullets.toml and pickups.toml: one table for each kind.
#include "content/loader.hpp"

namespace turncoat {

void read_bullets(Loader& loader) {
    constexpr std::size_t most_kinds = 1000;
    std::deque<BulletKind>& kinds = loader.definitions.bullets;
    const Value file = loader.toml("bullets.toml");
    for (const Value& table : file.items) {
        loader.claim_name(table.key, table.where);
        if (kinds.size() == most_kinds) table.fail("there may be at most 1000 kinds of bullet");
        kinds.push_back(read_table(table, [&](Fields& fields) {
            return BulletKind{.name = table.key,
                              .index = static_cast<std::uint16_t>(kinds.size()),
                              .look = loader.look(fields.get("sprite")),
                              .radius = fields.number("radius", {0, 100}),
                              .speed = fields.number("speed", {0.01, 100}, 1),
                              .pointed = fields.flag("pointed"),
                              .lance = fields.flag("lance"),
                              .pierces = fields.flag("pierces")};
        }));
    }
}

void read_pickups(Loader& loader) {
    const Value file = loader.toml("pickups.toml");
    for (const Value& table : file.items) {
        loader.claim_name(table.key, table.where);
        loader.definitions.pickups.push_back(read_table(table, [&](Fields& fields) {
            return PickupKind{.name = table.key,
                              .look = loader.look(fields.get("sprite")),
                              .radius = fields.number("radius", {1, 200}),
                              .fall_speed = fields.number("fall_speed", {0.1, 100}),
                              .score = fields.integer("score", ranges::points, 0),
                              .gun_levels = fields.integer("gun_levels", {0, 100}, 0)};
        }));
    }
}

}  // namespace turncoat
