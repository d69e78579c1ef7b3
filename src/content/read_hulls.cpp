// ships/NAME.toml: one file for each hull.
#include <array>

#include "content/hull_checks.hpp"
#include "content/read_traits.hpp"

namespace turncoat {
namespace {

constexpr float usual_station = 160;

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
                          .muzzle = fields.number("muzzle", ranges::offset, same_as ? same_as->muzzle : 0),
                          .aims = side == Side::friendly && fields.flag("aims")};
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
              .layer = static_cast<Layer>(fields.integer("layer", {-5, 5}, 0)),
              .motion = read_motion(fields),
              .rebuild = fields.integer("rebuild", ranges::ticks, 0)};
    fields.maybe("name", [&](const Value& name) { part.name = Name(name.as_text()); });
    return part;
}

// A hull has them for as long as it lasts, and an attack for as long as that does.
void read_tricks(const Loader& loader, Fields& fields, std::optional<Launch>& launch, std::optional<Theft>& theft) {
    fields.maybe("launch", [&](const Value& table) {
        launch = read_table(table, [&](Fields& own) { return read_launch(loader, own); });
    });
    fields.maybe("theft", [&](const Value& table) { theft = read_table(table, read_theft); });
}

Attack read_attack(Loader& loader, Fields& fields, const HullKind& boss) {
    const auto weapon = [&](const Value& table) { return read_weapon(loader, table, Side::hostile); };
    Attack attack{.name = fields.need("name", &Value::as_text),
                  .weapon = fields.need("weapon", weapon),
                  .health = fields.integer("health", {1, ranges::points.high}),
                  .bonus = fields.integer("bonus", ranges::points, 0),
                  .manoeuvre = read_manoeuvre(fields, boss.manoeuvre),
                  .copies = fields.integer("copies", {0, 1'000'000}, 0)};
    fields.maybe("part", [&](const Value& name) { attack.part = Name(name.as_text()); });
    read_tricks(loader, fields, attack.launch, attack.theft);
    fields.each("recruits", [&](const Value& name) { attack.recruits.push_back(loader.hull(name)); });
    if (attack.copies > 0 && attack.recruits.empty() && fields.sound()) {
        fields.get("copies").fail("'copies' needs 'recruits', which make up a small fleet's number");
    }
    return attack;
}

HullKind read_hull(Loader& loader, Fields& fields, const std::string& name) {
    HullKind hull{.name = name,
                  .health = fields.integer("health", ranges::points, 0),
                  .slots = fields.integer("slots", {1, 4}, 1),
                  .score = fields.integer("score", ranges::points, 0),
                  .medals = fields.integer("medals", {0, 200}, 0),
                  .speed = fields.number("speed", ranges::speed, 0),
                  .spin = fields.number("spin", {-180, 180}, 0),
                  .ground = fields.flag("ground"),
                  .wake = fields.flag("wake"),
                  .harmless = fields.flag("harmless"),
                  .faces_travel = fields.flag("faces_travel"),
                  .faces_target = fields.flag("faces_target"),
                  .shelter = fields.number("shelter", {0, 800}, 0),
                  .manoeuvre = read_manoeuvre(fields, {})};
    hull.station = std::exchange(hull.manoeuvre.station, std::nullopt).value_or(usual_station);
    fields.maybe("perks", [&](const Value& table) { hull.perks = read_table(table, read_perks); });
    read_tricks(loader, fields, hull.launch, hull.theft);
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
        hull.attacks.push_back(read_table(attack, [&](Fields& own) { return read_attack(loader, own, hull); }));
    });
    return hull;
}

}  // namespace

void read_hulls(Loader& loader) {
    // Every name first, since hulls name each other as parts and recruits.
    std::vector<std::string> paths;
    std::deque<HullKind>& hulls = loader.definitions.hulls;
    for (const std::string& path : loader.files.list("ships", ".toml")) {
        attempt(loader.problems, [&] {
            loader.claim_name(stem_of(path), {loader.files.describe(path)}, hulls.size());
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
