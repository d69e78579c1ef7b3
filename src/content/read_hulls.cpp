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
        const auto pattern = [&](const Value& path) { return loader.pattern(path); };
        return WeaponKind{.pattern = inherits ? same_as->pattern : fields.need("pattern", pattern),
                          .bullet = fields.need("bullet", [&](const Value& name) { return loader.bullet(name); }),
                          .first_volley = fields.integer("first_volley", ranges::ticks, 0),
                          .reload = fields.integer("reload", ranges::ticks, 0),
                          .damage = side == Side::friendly ? fields.integer("damage", {0, 60'000}) : 0,
                          .muzzle = fields.number("muzzle", ranges::offset, same_as ? same_as->muzzle : 0)};
    });
}

Livery read_livery(Loader& loader, const Value& table, Side side, const WeaponKind* same_as,
                   const Livery* hostile = nullptr) {
    const auto controllers = side == Side::hostile ? Choices<Controller>(hostile_controllers) : friendly_controllers;
    return read_table(table, [&](Fields& fields) {
        const bool repaints = hostile != nullptr && fields.find("sprite") == nullptr;
        Livery livery{repaints ? turned_copy(hostile->look) : loader.look(fields, "sprite"),
                      fields.choice("controller", controllers, Controller::none)};
        fields.maybe("weapon",
                     [&](const Value& weapon) { livery.weapon = read_weapon(loader, weapon, side, same_as); });
        return livery;
    });
}

void read_liveries(Loader& loader, Fields& fields, HullKind& hull) {
    const bool misspelt = fields.find("hostile") == nullptr && fields.slip_for("hostile") != nullptr;
    const bool read = attempt(loader.problems, [&] {
        if (const Value* table = fields.find("hostile"))
            hull.hostile = read_livery(loader, *table, Side::hostile, nullptr);
    });
    // A hostile side that could not be read may well have had a weapon for the friendly one to inherit.
    const WeaponKind unread;
    const WeaponKind* own_weapon = misspelt || !read ? &unread : nullptr;
    if (hull.hostile && hull.hostile->weapon) own_weapon = &*hull.hostile->weapon;

    const Livery unseen;
    const Livery* own_livery = hull.hostile ? &*hull.hostile : nullptr;
    if (misspelt || !read) own_livery = &unseen;

    const auto friendly = [&](const Value& table) {
        return read_livery(loader, table, Side::friendly, own_weapon, own_livery);
    };
    if (fields.find("hostile") || misspelt) {
        fields.maybe("friendly", [&](const Value& table) { hull.friendly = friendly(table); });
    } else {
        hull.friendly = fields.need("friendly", friendly);
    }
}

Hitbox read_hitbox(Fields& fields) {
    return {fields.point("offset", ranges::offset, {}), fields.point("box", ranges::length, {}) / 2,
            fields.number("radius", {0, 200})};
}

Part read_part(const Loader& loader, Fields& fields) {
    Part part{.hull = fields.need("hull", [&](const Value& name) { return loader.hull(name); }),
              .offset = fields.point("offset", ranges::offset, {}),
              .layer = static_cast<Layer>(fields.integer("layer", {-5, 5}, 0))};
    fields.maybe("name", [&](const Value& name) { part.name = Name(name.as_text()); });
    return part;
}

Attack read_attack(Loader& loader, Fields& fields) {
    const auto weapon = [&](const Value& table) { return read_weapon(loader, table, Side::hostile); };
    Attack attack{.name = fields.need("name", &Value::as_text),
                  .weapon = fields.need("weapon", weapon),
                  .health = fields.integer("health", {1, ranges::points.high}),
                  .bonus = fields.integer("bonus", ranges::points, 0)};
    fields.each("recruits", [&](const Value& name) { attack.recruits.push_back(loader.hull(name)); });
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
                  .wake = fields.flag("wake"),
                  .harmless = fields.flag("harmless"),
                  .faces_travel = fields.flag("faces_travel"),
                  .faces_target = fields.flag("faces_target")};
    read_liveries(loader, fields, hull);
    fields.maybe("hitbox", [&](const Value& hitbox) { hull.hitbox = read_table(hitbox, read_hitbox); });
    fields.maybe("drop", [&](const Value& drop) { hull.drop = loader.pickup(drop); });
    fields.each("engines", [&](const Value& engine) { hull.engines.push_back(engine.as_point(ranges::offset)); });
    fields.each("gun", [&](const Value& gun) { hull.guns.push_back(read_weapon(loader, gun, Side::friendly)); });
    fields.each("part", [&](const Value& table) {
        const Part part = read_table(table, [&](Fields& own) { return read_part(loader, own); });
        if (part.hull) hull.parts.push_back(part);
    });
    fields.each("attack", [&](const Value& attack) {
        hull.attacks.push_back(read_table(attack, [&](Fields& own) { return read_attack(loader, own); }));
    });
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
    const auto is_sound = [&](const Value& name) { return !loader.broken_hulls.contains(loader.hull(name)); };
    fields.each("part", [&](const Value& part) {
        Fields own(part);
        const Value& name = own.get("hull");
        if (is_sound(name)) check_part(hull, *loader.hull(name), name.where);
    });
    fields.each("attack", [&](const Value& attack) {
        Fields(attack).each("recruits", [&](const Value& name) {
            if (is_sound(name)) check_recruit(*loader.hull(name), name.where);
        });
    });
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
    std::vector<std::string> paths;
    std::deque<HullKind>& hulls = loader.definitions.hulls;
    for (const std::string& path : loader.files.list("ships", ".toml")) {
        attempt(loader.problems, [&] {
            loader.claim_name(stem_of(path), {loader.files.describe(path)});
            hulls.push_back({.name = stem_of(path)});
            paths.push_back(path);
        });
    }
    std::vector<Value> files(paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const bool sound = attempt(loader.problems, [&] {
            files[i] = loader.toml(paths[i]);
            hulls[i] = read_table(files[i], [&](Fields& fields) { return read_hull(loader, fields, hulls[i].name); });
        });
        if (!sound) loader.broken_hulls.insert(&hulls[i]);
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (loader.broken_hulls.contains(&hulls[i])) continue;
        attempt(loader.problems, [&] { check_hull(hulls[i], files[i].where); });
        check_references(loader, hulls[i], files[i]);
    }
}

}  // namespace turncoat
