// bullets.toml and pickups.toml: one table for each kind.
#include "content/gameplay/loader.hpp"
#include "content/gameplay/read_perks.hpp"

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
    ConfigValue powers{.where = fields.where(), .diagnostics = loader.diagnostics};
    for (const char* key : {"now", "lasts", "perks"})
        fields.maybe(key, [&](const ConfigValue& value) { powers.items.push_back(value); });
    if (!powers.items.empty()) loader.power_ups.emplace_back(loader.definitions.pickups.size(), std::move(powers));
    return {.look = loader.look(fields, "sprite"),
            .radius = fields.number("radius", {1, 200}),
            .fall_speed = fields.number("fall_speed", {0.1, 100}),
            .score = fields.integer("score", ranges::points, 0),
            .gun_levels = fields.integer("gun_levels", {0, 100}, 0)};
}

PowerUp read_power_up(Loader& loader, TableReader& fields) {
    PowerUp power;
    fields.each("now", [&](const ConfigValue& table) { power.at_once.push_back(read_effect_at_once(loader, table)); });
    if (!fields.find("perks") && !fields.find("lasts")) return power;
    power.lasts = fields.integer("lasts", ranges::some_ticks);
    if (!fields.find("perks")) return power;
    TableReader perks(fields.get("perks"));
    read_perk_keys(loader, perks, power.perks, PerkOwner::pickup);
    perks.done();
    return power;
}

}  // namespace

void read_bullets(Loader& loader) {
    read_kinds(loader, "bullets.toml", loader.definitions.bullets, read_bullet);
}

void read_pickups(Loader& loader) {
    read_kinds(loader, "pickups.toml", loader.definitions.pickups, read_pickup);
}

void read_power_ups(Loader& loader) {
    for (const auto& unread : loader.power_ups) {
        try_collect(loader.diagnostics, [&] {
            PowerUp power =
                read_table(unread.second, [&](TableReader& fields) { return read_power_up(loader, fields); });
            loader.definitions.pickups[unread.first].power_up =
                &loader.definitions.power_ups.emplace_back(std::move(power));
        });
    }
}

}  // namespace turncoat
