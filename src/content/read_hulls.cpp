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

WeaponKind read_weapon(Loader& loader, const Value& table, Side side, const WeaponKind* same_as = nullptr) {
    return read_table(table, [&](Fields& fields) {
        const bool inherits = same_as && !fields.find("pattern");
        return WeaponKind{.pattern = inherits ? same_as->pattern : loader.pattern(fields.get("pattern")),
                          .bullet = loader.bullet(fields.get("bullet")),
                          .first_volley = fields.integer("first_volley", ranges::ticks, 0),
                          .reload = fields.integer("reload", ranges::ticks, 0),
                          .damage = side == Side::friendly ? fields.integer("damage", {0, 60'000}) : 0,
                          .muzzle = fields.number("muzzle", ranges::offset, same_as ? same_as->muzzle : 0)};
    });
}

Livery read_livery(Loader& loader, const Value& table, Side side, const WeaponKind* same_as) {
    const auto controllers = side == Side::hostile ? Choices<Controller>(hostile_controllers) : friendly_controllers;
    return read_table(table, [&](Fields& fields) {
        Livery livery{loader.look(fields.get("sprite")), fields.choice("controller", controllers, Controller::none)};
        if (const Value* weapon = fields.find("weapon")) livery.weapon = read_weapon(loader, *weapon, side, same_as);
        return livery;
    });
}

void read_liveries(Loader& loader, Fields& fields, HullKind& hull) {
    if (const Value* table = fields.find("hostile")) {
        hull.hostile = read_livery(loader, *table, Side::hostile, nullptr);
    }
    const WeaponKind* own_weapon = hull.hostile && hull.hostile->weapon ? &*hull.hostile->weapon : nullptr;
    if (const Value* table = hull.hostile ? fields.find("friendly") : &fields.get("friendly")) {
        hull.friendly = read_livery(loader, *table, Side::friendly, own_weapon);
    }
}

Hitbox read_hitbox(Fields& fields) {
    return {fields.point("offset", ranges::offset, {}), fields.point("box", ranges::length, {}) / 2,
            fields.number("radius", {0, 200})};
}

Part read_part(const Loader& loader, Fields& fields) {
    const Value* name = fields.find("name");
    return {loader.hull(fields.get("hull")), name ? Name(name->as_text()) : Name(),
            fields.point("offset", ranges::offset, {}), static_cast<Layer>(fields.integer("layer", {-5, 5}, 0))};
}

Attack read_attack(Loader& loader, Fields& fields) {
    Attack attack{.name = fields.get("name").as_text(),
                  .weapon = read_weapon(loader, fields.get("weapon"), Side::hostile),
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
    for (const Value& gun : fields.list("gun")) hull.guns.push_back(read_weapon(loader, gun, Side::friendly));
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

void check_part(const HullKind& hull, const HullKind& part, const Location& where) {
    if (!part.attacks.empty() || !part.guns.empty()) {
        throw Error(where, fmt::format("'{}' is a boss or a flagship, so it cannot be a part", part.name));
    }
    if (hull.hostile ? !part.hostile : !part.friendly) {
        throw Error(where, fmt::format("'{}' needs [{}] to be a part of this hull", part.name,
                                       hull.hostile ? "hostile" : "friendly"));
    }
}

void check_recruit(const HullKind& recruit, const Location& where) {
    if (!recruit.hostile || !recruit.friendly || recruit.hostile->controller == Controller::none) {
        throw Error(where,
                    fmt::format("'{}' needs [friendly] and a hostile 'controller' to be a recruit", recruit.name));
    }
}

// What a hull says of other hulls can be checked only when all of them have been read.
void check_references(const Loader& loader, const HullKind& hull, const Value& file) {
    Fields fields(file);
    for (const Value& part : fields.list("part")) {
        Fields own(part);
        const Value& name = own.get("hull");
        check_part(hull, *loader.hull(name), name.where);
    }
    for (const Value& attack : fields.list("attack")) {
        Fields own(attack);
        for (const Value& name : own.list("recruits")) check_recruit(*loader.hull(name), name.where);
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
    const Controller controller = hull.hostile ? hull.hostile->controller : Controller::none;
    const bool carried_by_scroll = hull.ground && controller == Controller::path;
    if (controller != Controller::none && !carried_by_scroll && hull.speed == 0)
        throw Error(where, "needs a 'speed' above 0, or it would never arrive");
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
    std::vector<Value> files;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        files.push_back(loader.toml(paths[i]));
        hulls[i] = read_table(files[i], [&](Fields& fields) { return read_hull(loader, fields, hulls[i].name); });
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        check_hull(hulls[i], files[i].where);
        check_references(loader, hulls[i], files[i]);
    }
}

}  // namespace turncoat
