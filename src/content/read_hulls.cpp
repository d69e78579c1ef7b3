// ships/NAME.toml: one file for each hull.
#include <fmt/format.h>

#include <array>

#include "content/loader.hpp"

namespace turncoat {
namespace {

constexpr int most_parts = 200;

using ControllerWord = std::pair<std::string_view, Controller>;
constexpr std::array<ControllerWord, 4> hostile_controllers{{
    {"none", Controller::none},
    {"path", Controller::path},
    {"mirror", Controller::mirror},
    {"patrol", Controller::patrol},
}};
constexpr std::array<ControllerWord, 5> friendly_controllers{{
    {"none", Controller::none},
    {"helm", Controller::helm},
    {"grid", Controller::grid},
    {"formation", Controller::formation},
    {"reflection", Controller::reflection},
}};

WeaponKind read_weapon(Loader& loader, const Value& table, const WeaponKind* same_as = nullptr) {
    return read_table(table, [&](Fields& fields) {
        const bool inherits = same_as && !fields.find("pattern");
        return WeaponKind{.pattern = inherits ? same_as->pattern : loader.pattern(fields.get("pattern")),
                          .bullet = loader.bullet(fields.get("bullet")),
                          .first_volley = fields.integer("first_volley", ranges::ticks, 0),
                          .reload = fields.integer("reload", ranges::ticks, 0),
                          .damage = fields.integer("damage", {0, 60'000}, 0),
                          .muzzle = fields.number("muzzle", ranges::offset, same_as ? same_as->muzzle : 0)};
    });
}

Livery read_livery(Loader& loader, const Value& table, Choices<Controller> controllers, const WeaponKind* same_as) {
    return read_table(table, [&](Fields& fields) {
        Livery livery{loader.look(fields.get("sprite")), fields.choice("controller", controllers, Controller::none)};
        if (const Value* weapon = fields.find("weapon")) livery.weapon = read_weapon(loader, *weapon, same_as);
        return livery;
    });
}

void read_liveries(Loader& loader, Fields& fields, HullKind& hull) {
    if (const Value* table = fields.find("hostile")) {
        hull.hostile = read_livery(loader, *table, hostile_controllers, nullptr);
    }
    const WeaponKind* own_weapon = hull.hostile && hull.hostile->weapon ? &*hull.hostile->weapon : nullptr;
    if (const Value* table = hull.hostile ? fields.find("friendly") : &fields.get("friendly")) {
        hull.friendly = read_livery(loader, *table, friendly_controllers, own_weapon);
    }
}

Hitbox read_hitbox(Fields& fields) {
    return {fields.point("offset", ranges::offset, {}), fields.point("box", ranges::length, {}) / 2,
            fields.number("radius", ranges::length)};
}

Part read_part(const Loader& loader, Fields& fields) {
    const Value* name = fields.find("name");
    return {loader.hull(fields.get("hull")), name ? Name(name->as_text()) : Name(),
            fields.point("offset", ranges::offset, {}), static_cast<Layer>(fields.integer("layer", {-5, 5}, 0))};
}

Attack read_attack(Loader& loader, Fields& fields) {
    Attack attack{.name = fields.get("name").as_text(),
                  .weapon = read_weapon(loader, fields.get("weapon")),
                  .health = fields.integer("health", {1, ranges::points.high}),
                  .bonus = fields.integer("bonus", ranges::points, 0)};
    for (const Value& name : fields.list("recruits")) attack.recruits.push_back(loader.hull(name));
    return attack;
}

HullKind read_hull(Loader& loader, Fields& fields, const std::string& name) {
    HullKind hull{.name = name,
                  .health = fields.integer("health", ranges::points, 0),
                  .slots = fields.integer("slots", {1, 4}, 1),
                  .score = fields.integer("score", ranges::points, 0),
                  .medals = fields.integer("medals", {0, 200}, 0),
                  .speed = fields.number("speed", ranges::speed, 0),
                  .station = fields.number("station", {0, 640}, 160),
                  .sway = fields.number("sway", {0, 240}, 0),
                  .spin = fields.number("spin", {-180, 180}, 0),
                  .ground = fields.flag("ground"),
                  .harmless = fields.flag("harmless"),
                  .faces_travel = fields.flag("faces_travel"),
                  .faces_target = fields.flag("faces_target")};
    read_liveries(loader, fields, hull);
    if (const Value* hitbox = fields.find("hitbox")) hull.hitbox = read_table(*hitbox, read_hitbox);
    if (const Value* drop = fields.find("drop")) hull.drop = loader.pickup(*drop);
    for (const Value& engine : fields.list("engines")) hull.engines.push_back(engine.as_point(ranges::offset));
    for (const Value& gun : fields.list("gun")) hull.guns.push_back(read_weapon(loader, gun));
    for (const Value& part : fields.list("part")) {
        hull.parts.push_back(read_table(part, [&](Fields& own) { return read_part(loader, own); }));
    }
    for (const Value& attack : fields.list("attack")) {
        hull.attacks.push_back(read_table(attack, [&](Fields& own) { return read_attack(loader, own); }));
    }
    return hull;
}

// Stops counting at the limit, so a hull that is a part of itself ends the count too.
void count_parts(const HullKind& hull, int& count) {
    for (const Part& part : hull.parts) {
        if (++count > most_parts) return;
        count_parts(*part.hull, count);
    }
}

void check_hull(const HullKind& hull, const Location& where) {
    int parts = 0;
    count_parts(hull, parts);
    if (parts > most_parts) throw Error(where, fmt::format("has over {} parts, or is a part of itself", most_parts));
    if (!hull.attacks.empty() && hull.friendly) {
        throw Error(where, "a boss cannot have [friendly]; give that to its parts");
    }
    if (!hull.guns.empty() && hull.hostile) throw Error(where, "a flagship, which has [[gun]], cannot have [hostile]");
    const bool travels = hull.hostile && hull.hostile->controller != Controller::none && !hull.ground;
    if (travels && hull.speed == 0) throw Error(where, "needs a 'speed' above 0, or it would never arrive");
}

}  // namespace

void read_hulls(Loader& loader) {
    // Every name first, since hulls name each other as parts and recruits.
    const std::vector<std::string> paths = loader.files.list("ships", ".toml");
    std::deque<HullKind>& hulls = loader.definitions.hulls;
    for (const std::string& path : paths) {
        loader.claim_name(stem_of(path), {loader.files.describe(path)});
        hulls.push_back({.name = stem_of(path)});
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        hulls[i] = read_table(read_toml(loader.files, paths[i]),
                              [&](Fields& fields) { return read_hull(loader, fields, hulls[i].name); });
    }
    for (std::size_t i = 0; i < paths.size(); ++i) check_hull(hulls[i], {loader.files.describe(paths[i])});
}

}  // namespace turncoat
