// bullets.toml and pickups.toml: one table for each kind.
#include "content/gameplay/loader.hpp"

namespace turncoat {

namespace {

// A kind whose table is wrong still has its name, so that what refers to it is not blamed.
template <class ItemKind>
void read_kinds(Loader& loader, const std::string& path, std::deque<ItemKind>& kinds,
                ItemKind (*read)(Loader&, TableReader&)) {
    const MergedToml file = loader.merged_toml(path);
    if (!file.whole) loader.knows_every_kind = false;
    for (const ConfigValue& table : file.table.items) {
        if (!try_collect(loader.diagnostics, [&] { loader.claim_name(table.key, table.where, kinds.size()); }))
            continue;
        ItemKind kind;
        try_collect(loader.diagnostics,
                    [&] { kind = read_table(table, [&](TableReader& fields) { return read(loader, fields); }); });
        kind.name = table.key;
        kinds.push_back(std::move(kind));
    }
}

BulletKind read_bullet(Loader& loader, TableReader& fields) {
    return {.index = static_cast<std::uint16_t>(loader.definitions.bullets.size()),
            .look = loader.look(fields, "sprite"),
            .radius = fields.number("radius", {0, 100}),
            .speed = fields.number("speed", {0.01, 100}, 1),
            .pointed = fields.flag("pointed"),
            .lance = fields.flag("lance"),
            .pierces = fields.flag("pierces"),
            .bounces = fields.flag("bounces"),
            .homing = fields.number("homing", {0, 30}, 0),
            .blast = fields.number("blast", {0, 800}, 0)};
}

PickupKind read_pickup(Loader& loader, TableReader& fields) {
    return {.look = loader.look(fields, "sprite"),
            .radius = fields.number("radius", {1, 200}),
            .fall_speed = fields.number("fall_speed", {0.1, 100}),
            .score = fields.integer("score", ranges::points, 0),
            .gun_levels = fields.integer("gun_levels", {0, 100}, 0)};
}

}  // namespace

void read_bullets(Loader& loader) {
    read_kinds(loader, "bullets.toml", loader.definitions.bullets, read_bullet);
}

void read_pickups(Loader& loader) {
    read_kinds(loader, "pickups.toml", loader.definitions.pickups, read_pickup);
}

}  // namespace turncoat
