// ships/NAME.toml: one file for each hull.
#include <fmt/format.h>
#include <array>

#include "content/gameplay/hull_files.hpp"
#include "content/gameplay/loader.hpp"
#include "game/objects/ship.hpp"

namespace turncoat {
namespace {

constexpr float usual_station = 160;

using ControllerWord = std::pair<std::string_view, ControllerKind>;
constexpr std::array<ControllerWord, 6> hostile_controllers{{
    {"none", ControllerKind::none},
    {"path", ControllerKind::path},
    {"mirror", ControllerKind::mirror},
    {"patrol", ControllerKind::patrol},
    {"chase", ControllerKind::chase},
    {"script", ControllerKind::script},
}};
constexpr std::array<ControllerWord, 5> friendly_controllers{{
    {"none", ControllerKind::none},
    {"helm", ControllerKind::helm},
    {"grid", ControllerKind::grid},
    {"formation", ControllerKind::formation},
    {"reflection", ControllerKind::reflection},
}};

FlightDef read_flight_keys(Loader& loader, TableReader& fields, ControllerKind controller) {
    FlightDef flight{.steering = fields.number("steering", {0, 30}, 1.5f),
                     .chases_for = fields.integer("chases_for", {1, 3600}, 5 * ticks_per_second)};
    if (controller == ControllerKind::script || fields.find("script"))
        flight.script = fields.need("script", [&](const ConfigValue& path) { return loader.pattern(path); });
    return flight;
}

// One table, or a list of them. A friendly one may take its pattern from the hostile one in the same place.
void read_weapons(Loader& loader, const ConfigValue& value, HullLoadout& loadout, Side side,
                  const HullLoadout* hostile) {
    const std::span tables = value.type == ConfigValue::Type::list ? value.as_list() : std::span(&value, 1);
    if (tables.size() > 1 + most_extra_weapons)
        value.fail(fmt::format("a ship may have at most {} weapons on a side; give more to its parts",
                               1 + most_extra_weapons));
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const WeaponKind* same_as = hostile != nullptr && hostile->weapon ? &*hostile->weapon : nullptr;
        if (same_as != nullptr && i > 0 && i <= hostile->more_weapons.size()) same_as = &hostile->more_weapons[i - 1];
        const WeaponKind weapon = read_weapon(loader, tables[i], side, same_as);
        const bool unpaced = weapon.pattern != nullptr && !weapon.pattern->has(pattern::Op::wait);
        TableReader fields(tables[i]);
        if (unpaced && fields.find("reload") == nullptr && fields.slip_for("reload") == nullptr)
            loader.warn(tables[i].where,
                        "with no 'reload' and no <wait> in its pattern, this weapon fires in every tick");
        if (i == 0) loadout.weapon = weapon;
        if (i > 0) loadout.more_weapons.push_back(weapon);
    }
}

HullLoadout read_side(Loader& loader, TableReader& fields, Side side, const HullLoadout* hostile = nullptr) {
    const auto controllers =
        side == Side::hostile ? Choices<ControllerKind>(hostile_controllers) : friendly_controllers;
    // A line that is added at the end of a file falls into its last table.
    for (const char* key : {"splits", "drop", "classes", "places", "health", "score", "extends", "without"}) {
        fields.maybe(key, [](const ConfigValue& value) {
            value.fail("'" + value.key + "' is a key of the whole ship; move it above the first [table]");
        });
    }
    const bool repaints = hostile != nullptr && fields.find("sprite") == nullptr;
    HullLoadout loadout{repaints ? turned_copy(hostile->look) : loader.look(fields, "sprite"),
                        fields.choice("controller", controllers, ControllerKind::none)};
    fields.maybe("weapon", [&](const ConfigValue& value) { read_weapons(loader, value, loadout, side, hostile); });
    return loadout;
}

void read_sides(Loader& loader, TableReader& fields, HullKind& hull) {
    const bool misspelt = fields.find("hostile") == nullptr && fields.slip_for("hostile") != nullptr;
    const bool read = try_collect(loader.diagnostics, [&] {
        hull.hostile = fields.table("hostile", [&](TableReader& own) {
            HullLoadout loadout = read_side(loader, own, Side::hostile);
            hull.flight = read_flight_keys(loader, own, loadout.controller);
            return loadout;
        });
    });
    // A hostile side that could not be read may well have had a weapon for the friendly one to inherit.
    const HullLoadout unread{.weapon = WeaponKind{}};
    const HullLoadout* own_side = hull.hostile ? &*hull.hostile : nullptr;
    if (misspelt || !read) own_side = &unread;
    const auto friendly = [&](const ConfigValue& table) {
        return read_table(table, [&](TableReader& own) { return read_side(loader, own, Side::friendly, own_side); });
    };
    if (fields.find("hostile") || misspelt) {
        fields.maybe("friendly", [&](const ConfigValue& table) { hull.friendly = friendly(table); });
    } else {
        hull.friendly = fields.need("friendly", friendly);
    }
}

Hitbox read_hitbox(TableReader& fields) {
    return {fields.point("offset", ranges::offset, {}), fields.point("box", ranges::length, {}) / 2,
            fields.number("radius", {0, 200})};
}

Path read_path(const ConfigValue& line) {
    std::vector<Vec2> corners = read_points(line);
    corners.insert(corners.begin(), Vec2{});
    return make_path(corners);
}

PartMotion read_motion(TableReader& fields) {
    return {.slide = fields.point("slide", ranges::offset, {}),
            .swing = fields.number("swing", {-180, 180}, 0),
            .period = fields.integer("period", ranges::some_ticks, 2 * ticks_per_second),
            .phase = fields.number("phase", {-360, 360}, 0),
            .orbit = fields.number("orbit", ranges::degrees_a_tick, 0),
            .reflected = fields.flag("reflected")};
}

BossMovement read_boss_movement(TableReader& fields, const BossMovement& usual) {
    BossMovement movement{.sway = fields.number("sway", {0, 240}, usual.sway),
                          .hunts = fields.number("hunts", ranges::speed, usual.hunts),
                          .against = fields.flag("against", usual.against),
                          .stay = fields.integer("stay", ranges::some_ticks, 4 * ticks_per_second)};
    fields.maybe("margin", [&](const ConfigValue& margin) {
        movement.margin = margin.as_number({0, static_cast<double>(field.centre().x)});
    });
    fields.maybe("stops", [&](const ConfigValue& stops) { movement.stops = read_points(stops); });
    fields.maybe("station", [&](const ConfigValue& station) { movement.station = station.as_number(ranges::station); });
    return movement;
}

Entrance read_entrance(TableReader& fields) {
    return {.from = fields.need("from", [](const ConfigValue& place) { return place.as_point(ranges::offset); }),
            .scale = fields.number("scale", {0.1, 1}, 1),
            .ticks = fields.integer("ticks", ranges::some_ticks, 150)};
}

Part read_part(const Loader& loader, TableReader& fields) {
    Part part{.hull = fields.need("hull", [&](const ConfigValue& name) { return loader.hull(name); }),
              .offset = fields.point("offset", ranges::offset, {}),
              .layer = static_cast<Layer>(fields.integer("layer", {-5, 5}, 0)),
              .motion = read_motion(fields),
              .rebuild = fields.integer("rebuild", ranges::ticks, 0)};
    fields.maybe("name", [&](const ConfigValue& name) { part.name = Name(name.as_text()); });
    return part;
}

/// Reads the keys of a behaviour that name other things.
struct NameResolver {
    const HullKind* hull(TableReader& fields, std::string_view key) const {
        return fields.need(
            key, [this](const ConfigValue& name) { return behaviours.hulls.emplace_back(loader.hull(name)); });
    }
    const BulletKind* bullet(TableReader& fields, std::string_view key) const {
        return fields.need(key, [this](const ConfigValue& name) { return loader.bullet(name); });
    }
    const PickupKind* pickup(TableReader& fields, std::string_view key) const {
        return fields.need(key, [this](const ConfigValue& name) { return loader.pickup(name); });
    }
    static Path path(TableReader& fields, std::string_view key) { return fields.need(key, read_path); }
    static std::vector<Vec2> points(TableReader& fields, std::string_view key) { return fields.need(key, read_points); }
    std::optional<RankedPerks> perks(TableReader& fields) const {
        std::optional<RankedPerks> ranked = read_ranked_perks(loader, fields, PerkOwner::hull);
        if (!ranked) return ranked;
        for (const Trigger& trigger : ranked->at(Rank::ace).triggers) {
            if (trigger.hull) behaviours.hulls.push_back(trigger.hull);
        }
        return ranked;
    }

    Loader& loader;
    BehaviourDefs& behaviours;
};

BehaviourDefs read_behaviours(Loader& loader, TableReader& fields, bool of_attack) {
    BehaviourDefs behaviours;
    const NameResolver names{loader, behaviours};
    Components::for_each_type([&]<class T>() {
        if constexpr (std::is_base_of_v<BehaviourBase, T>) {
            if (of_attack && T::only_for == Side::friendly) return;
            if (auto def = T::read(fields, names)) behaviours.definitions.emplace_back(std::move(*def));
        }
    });
    return behaviours;
}

Attack read_attack(Loader& loader, TableReader& fields, const HullKind& boss) {
    const auto weapon = [&](const ConfigValue& table) { return read_weapon(loader, table, Side::hostile); };
    Attack attack{.name = fields.need("name", &ConfigValue::as_text),
                  .weapon = fields.need("weapon", weapon),
                  .health = fields.integer("health", {1, ranges::points.high}),
                  .bonus = fields.integer("bonus", ranges::points, 0),
                  .movement = read_boss_movement(fields, boss.movement),
                  .copies = fields.integer("copies", {0, 1'000'000}, 0),
                  .screen = fields.flag("screen"),
                  .mutiny = fields.flag("mutiny")};
    fields.maybe("part", [&](const ConfigValue& name) { attack.part = Name(name.as_text()); });
    attack.behaviours = read_behaviours(loader, fields, true);
    fields.each("recruits", [&](const ConfigValue& name) { attack.recruits.push_back(loader.hull(name)); });
    if (attack.copies > 0 && attack.recruits.empty() && fields.sound()) {
        fields.get("copies").fail("'copies' needs 'recruits', which make up a small fleet's number");
    }
    if (attack.copies == 0 && (attack.screen || attack.mutiny) && fields.sound())
        fields.get(attack.screen ? "screen" : "mutiny").fail("'screen' and 'mutiny' need 'copies'");
    return attack;
}

// `slot` is where it will be kept, and has its name.
HullKind read_hull(Loader& loader, TableReader& fields, HullKind& slot) {
    HullKind hull{.name = slot.name,
                  .health = fields.integer("health", ranges::points, 0),
                  .slots = fields.integer("slots", {1, 4}, 1),
                  .score = fields.integer("score", ranges::points, 0),
                  .medals = fields.integer("medals", {0, 200}, 0),
                  .speed = fields.number("speed", ranges::speed, 0),
                  .exposed_at = fields.number("exposed_at", {0, 400}, 0),
                  .spin = fields.number("spin", {-180, 180}, 0),
                  .ground = fields.flag("ground"),
                  .wake = fields.flag("wake"),
                  .harmless = fields.flag("harmless"),
                  .faces_travel = fields.flag("faces_travel"),
                  .faces_target = fields.flag("faces_target"),

                  .movement = read_boss_movement(fields, {}),
                  .breaks_up = fields.integer("breaks_up", ranges::ticks, 0),
                  .truce = fields.flag("truce")};
    fields.maybe("charge", [&](const ConfigValue& charge) { hull.charge = charge.as_number(ranges::length); });
    fields.maybe("rank", [&](const ConfigValue& word) { hull.least_rank = read_rank(word); });
    fields.maybe("entrance", [&](const ConfigValue& table) { hull.entrance = read_table(table, read_entrance); });
    fields.maybe("captain", [&](const ConfigValue& ship) { hull.captain = loader.hull(ship); });
    hull.station = std::exchange(hull.movement.station, std::nullopt).value_or(usual_station);
    hull.behaviours = read_behaviours(loader, fields, false);
    read_sides(loader, fields, hull);
    fields.maybe("hitbox", [&](const ConfigValue& hitbox) { hull.hitbox = read_table(hitbox, read_hitbox); });
    fields.each("classes", [&](const ConfigValue& word) { loader.joined_classes.emplace_back(&slot, word); });
    fields.each("places", [&](const ConfigValue& word) { loader.joined_places.emplace_back(&slot, word); });
    fields.maybe("drop", [&](const ConfigValue& drop) { hull.drop = loader.pickup(drop); });
    fields.each("engines", [&](const ConfigValue& engine) { hull.engines.push_back(engine.as_point(ranges::offset)); });
    fields.each("gun", [&](const ConfigValue& gun) { hull.guns.push_back(read_weapon(loader, gun, Side::friendly)); });
    fields.each("part", [&](const ConfigValue& table) {
        const Part part = read_table(table, [&](TableReader& own) { return read_part(loader, own); });
        if (part.hull) hull.parts.push_back(part);
    });
    fields.each("attack", [&](const ConfigValue& attack) {
        hull.attacks.push_back(read_table(attack, [&](TableReader& own) { return read_attack(loader, own, hull); }));
    });
    return hull;
}

}  // namespace

std::vector<Vec2> read_points(const ConfigValue& list) {
    std::vector<Vec2> points;
    for (const ConfigValue& point : list.as_list()) points.push_back(point.as_point(ranges::offset));
    if (points.empty()) list.fail("'" + list.key + "' needs at least one point");
    return points;
}

std::optional<FormationDef> read_formation(Loader& loader, TableReader& fields) {
    BehaviourDefs unused;
    const NameResolver names{loader, unused};
    return Formation::read(fields, names);
}

WeaponKind read_weapon(Loader& loader, const ConfigValue& table, Side side, const WeaponKind* same_as) {
    return read_table(table, [&](TableReader& fields) {
        const bool inherits = same_as && !fields.find("pattern");
        const auto pattern = [&](const ConfigValue& path) { return loader.pattern(path); };
        WeaponKind weapon{.pattern = inherits ? same_as->pattern : fields.need("pattern", pattern),
                          .bullet = fields.need("bullet", [&](const ConfigValue& name) { return loader.bullet(name); }),
                          .first_volley = fields.integer("first_volley", ranges::ticks, 0),
                          .reload = fields.integer("reload", ranges::ticks, 0),
                          .damage = side == Side::friendly ? fields.integer("damage", {0, 60'000}) : 0,
                          .muzzle = fields.number("muzzle", ranges::offset, same_as ? same_as->muzzle : 0),
                          .aims = side == Side::friendly && fields.flag("aims"),
                          .muzzle_x = fields.number("muzzle_x", ranges::offset, same_as ? same_as->muzzle_x : 0)};
        fields.maybe("sound", [&](const ConfigValue& path) {
            loader.sounds.push_back({Vfs::locate("", path.as_text(), path.where), path.where});
            loader.definitions.sounds.push_back(loader.sounds.back().path);
            weapon.sound = static_cast<int>(loader.definitions.sounds.size());
        });
        return weapon;
    });
}

void read_hulls(Loader& loader) {
    // Every name first, since hulls name each other as parts and recruits.
    std::vector<std::string> paths;
    std::deque<HullKind>& hulls = loader.definitions.hulls;
    for (const std::string& path : loader.files.list("ships", ".toml")) {
        try_collect(loader.diagnostics, [&] {
            loader.claim_name(stem_of(path), {loader.files.describe(path)}, hulls.size());
            hulls.push_back({.name = stem_of(path)});
            paths.push_back(path);
        });
    }
    std::vector<ConfigValue> files(paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const bool sound = try_collect(loader.diagnostics, [&] {
            files[i] = read_hull_file(loader, paths[i], paths);
            hulls[i] = read_table(files[i], [&](TableReader& fields) { return read_hull(loader, fields, hulls[i]); });
            hulls[i].index = static_cast<std::uint16_t>(i);
        });
        if (!sound) loader.broken_hulls.insert(&hulls[i]);
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (loader.broken_hulls.contains(&hulls[i])) continue;
        try_collect(loader.diagnostics, [&] { check_hull(hulls[i], files[i].where); });
        check_references(loader, hulls[i], files[i]);
        if (loader.diagnostics) warn_of_idle_keys(loader, hulls[i], files[i]);
    }
}

}  // namespace turncoat
