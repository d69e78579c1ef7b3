// stages/NAME.tmx: a tall map that scrolls. An object with a class is a spawn of that kind.
#include <fmt/format.h>

#include <map>

#include "content/gameplay/loader.hpp"
#include "content/gameplay/stage_fitting.hpp"
#include "content/gameplay/stage_objects.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"
#include "game/components/controllers.hpp"

namespace turncoat {
namespace {

// Just out of sight above the field.
constexpr float usual_entry = -40;

constexpr std::string_view lesson_class = "lesson";
constexpr std::string_view radio_class = "radio";
constexpr int usual_patience = 30 * ticks_per_second;
constexpr std::array<std::pair<std::string_view, LessonGoal>, 10> goals{{
    {"medals", LessonGoal::medals},
    {"kills", LessonGoal::kills},
    {"grazes", LessonGoal::grazes},
    {"turnings", LessonGoal::turnings},
    {"focus", LessonGoal::focus},
    {"sacrifices", LessonGoal::sacrifices},
    {"promotions", LessonGoal::promotions},
    {"flags", LessonGoal::flags},
    {"squadrons", LessonGoal::squadrons},
    {"cash_ins", LessonGoal::cash_ins},
}};

// Only a ship that follows a path, or comes straight down, has a course that is known beforehand.
bool enters_field(const Spawn& spawn, const HullKind& hull) {
    if (!hull.hostile || hull.hostile->controller != ControllerKind::path) return true;
    const Rect in_sight = field.grown(hull.hitbox.radius);
    PathFollower flier{.path = spawn.overrides.path, .cruise = 16, .speed = 16};
    Vec2 at = spawn.position;
    for (int step = 0; step < 5000; ++step) {
        // The scenery carries a ship on the ground down the whole of the field.
        if (in_sight.contains({at.x, hull.ground ? 0 : at.y})) return true;
        flier.pause = {};
        at += flier.advance() * mirroring(spawn.overrides.mirrored);
    }
    return false;
}

class StageReader {
public:
    StageReader(Loader& loader, const std::string& path) : loader_(loader), map_(tiled::read_map(loader.files, path)) {
        if (loader.files.shows_through(path)) fit_to_hulls(loader.definitions, map_.root);
        report_to(loader.diagnostics, map_.root);
        objects_ = stage_objects(map_);
        loader.keep(path, write_reduced_stage(map_));
        TableReader fields(map_.root.properties);
        plan_.name = stem_of(path);
        plan_.scroll = fields.number("scroll", {0, 20});
        scroll_is_known_ = fields.sound();
        plan_.chase = fields.number("chase", {0, 20}, 0);
        plan_.gun_level = fields.integer("gun_level", {1, 100}, 1) - 1;
        plan_.fleet = read_fleet(fields, "fleet");
        for (const FleetEntry consort : read_fleet(fields, "consorts")) {
            if (consort.rank != consort.hull->least_rank) fields.get("consorts").fail("a consort has no rank");
            plan_.consorts.push_back(consort.hull);
        }
        plan_.truce = fields.integer("truce", ranges::ticks, 0);
        plan_.secret = fields.integer("secret", {0, 1000}, 0);
        plan_.toughness = fields.number("toughness", {0.1, 100}, 1);
        fields.maybe("music", [&](const ConfigValue& track) {
            if (track.as_text().empty()) return;
            plan_.music = stem_of(Vfs::locate("", track.text, track.where));
            loader.sounds.push_back({fmt::format("music/{}.ogg", plan_.music), track.where});
        });
        fields.done();
    }

    StageDef read() {
        for (const tiled::Object& object : objects_) {
            if (object.type == lesson_class) try_collect(loader_.diagnostics, [&] { read_lesson(object); });
        }
        for (const tiled::Object& object : objects_) {
            if (object.type.empty() || object.type == lesson_class) continue;
            try_collect(loader_.diagnostics, [&] {
                // A mod may have had a kind of that name before there were radio lines.
                const bool speaks = object.type == radio_class && !loader_.definitions.find_kind(radio_class);
                speaks ? read_radio_cue(object) : read_spawn(object);
            });
        }
        for (const auto& [tick, entry] : spawns_) entry.list->push_back(entry.spawn);
        return plan_;
    }

private:
    struct Entry {
        Spawn spawn;
        std::vector<Spawn>* list;  ///< The stage's own, or a lesson's.
    };

    void read_lesson(const tiled::Object& object) {
        const auto same = std::ranges::find(plan_.lessons, object.name, &Lesson::name);
        if (object.name.empty() || same != plan_.lessons.end())
            object.properties.fail("a lesson needs a name of its own");
        Lesson& lesson = plan_.lessons.emplace_back();
        TableReader fields(object.properties);
        lesson.name = object.name;
        lesson.goal = fields.need("goal", [](const ConfigValue& word) { return word.as_choice<LessonGoal>(goals); });
        lesson.count = fields.integer("count", ranges::some_ticks, 1);
        lesson.patience = fields.integer("patience", ranges::some_ticks, usual_patience);
        lesson.charge = fields.number("charge", ranges::length, 0);
        lesson.chain = fields.integer("chain", {1, 99}, 1);
        lesson.fleet = read_fleet(fields, "fleet");
        fields.done();
    }

    void read_radio_cue(const tiled::Object& object) {
        if (object.name.empty())
            object.properties.fail("a radio line needs a name, which is its key under [radio-lines]");
        TableReader fields(object.properties);
        RadioCue cue{.name = object.name, .speaker = "heroine"};
        fields.maybe("speaker", [&](const ConfigValue& name) { cue.speaker = name.as_text(); });
        const float entry = fields.number("enter_at", ranges::offset, usual_entry);
        fields.done();
        Spawn timing{.position = object.position};
        if (scroll_is_known_) schedule(timing, entry, fields.where());
        cue.tick = timing.tick;
        plan_.radio.push_back(std::move(cue));
    }

    // Such as "wasp:veteran, lancer".
    std::vector<FleetEntry> read_fleet(TableReader& fields, std::string_view key) const {
        std::vector<FleetEntry> fleet;
        fields.maybe(key, [&](const ConfigValue& list) {
            if (!loader_.knows_every_kind || !loader_.broken_hulls.empty() || loader_.definitions.difficulties.empty())
                throw CascadedError();
            for (const std::string& entry : comma_list(list.as_text())) {
                try {
                    fleet.push_back(loader_.definitions.fleet_entry(normal_name(entry)));
                } catch (const Error& error) {
                    list.fail(error.what());
                }
            }
        });
        return fleet;
    }

    Lesson& lesson_named(const ConfigValue& name) {
        const auto found = std::ranges::find(plan_.lessons, name.as_text(), &Lesson::name);
        if (found != plan_.lessons.end()) return *found;
        std::vector<std::string> names;
        names.reserve(plan_.lessons.size());
        for (const Lesson& lesson : plan_.lessons) names.push_back(lesson.name);
        name.fail(unknown("lesson", name.text, names));
    }

    Kind kind_of(const tiled::Object& object) const {
        const std::optional<Kind> kind = loader_.definitions.find_kind(normal_name(object.type));
        if (!kind && !loader_.knows_every_kind) throw CascadedError();
        if (!kind) object.properties.fail(unknown("kind", object.type, loader_.definitions.kind_names()));
        if (std::holds_alternative<const BulletKind*>(*kind)) {
            object.properties.fail(
                fmt::format("'{}' is a bullet, and a stage spawns only ships and pickups", object.type));
        }
        return *kind;
    }

    float rank_of(const ConfigValue& name) const {
        const std::deque<Difficulty>& all = loader_.definitions.difficulties;
        if (const Difficulty* difficulty = find_named(all, name.as_text())) return difficulty->rank;
        if (all.empty()) throw CascadedError();
        name.fail(unknown("difficulty", name.text, names_of(all)));
    }

    void read_spawn(const tiled::Object& object) {
        TableReader fields(object.properties);
        Spawn spawn{.position = object.position};
        try_collect(loader_.diagnostics, [&] { spawn.kind = kind_of(object); });
        // A kind that was wrong is left as a null hull, so that its properties are still looked at.
        const HullKind* const* hull = std::get_if<const HullKind*>(&spawn.kind);

        if (!object.polyline.empty()) spawn.position += object.polyline.front();
        if (hull) spawn.overrides = read_overrides(object, fields);
        if (hull)
            fields.maybe("pattern",
                         [&](const ConfigValue& path) { spawn.overrides.weapon = weapon_with(*hull, path); });
        const float entry = fields.number("enter_at", ranges::offset, usual_entry);
        fields.maybe("from", [&](const ConfigValue& name) { spawn.from_rank = rank_of(name); });
        fields.maybe("until", [&](const ConfigValue& name) { spawn.to_rank = rank_of(name); });
        const int count = fields.integer("count", {1, 1000}, 1);
        const int interval = fields.integer("interval", {0, 6000}, 20);
        const float spacing = fields.number("spacing", ranges::offset, 0);
        std::vector<Spawn>* list = &plan_.spawns;
        fields.maybe("lesson", [&](const ConfigValue& name) { list = &lesson_named(name).spawns; });
        fields.done();
        if (!fields.sound() || !scroll_is_known_ || (hull && loader_.broken_hulls.contains(*hull))) return;

        if (hull && spawn.overrides.wingmen > 0) check_squadron(**hull, fields.get("squadron"));
        schedule(spawn, entry, fields.where());
        for (int i = 0; i < count; ++i) {
            if (hull) check_arrival(**hull, spawn.position, fields.where());
            if (hull && loader_.diagnostics && !enters_field(spawn, **hull))
                loader_.warn(fields.where(),
                             fmt::format("this {} never enters the field, whose x runs from 0 to 480", object.type));
            if (spawns_.size() == content_limits::spawns) {
                throw Error({fields.where().file}, fmt::format("has more than {} spawns", content_limits::spawns));
            }
            spawns_.emplace(spawn.tick, Entry{spawn, list});
            spawn.tick += interval;
            spawn.position.x += spacing;
        }
    }

    // A stage lasts until its last enemy has gone, so one that could be neither reached nor outlasted would hang it.
    static void check_arrival(const HullKind& hull, Vec2 position, const Location& where) {
        if (!hull.hostile) throw Error(where, fmt::format("'{}' needs [hostile] to be spawned by a stage", hull.name));
        if (hull.hostile->controller == ControllerKind::none && !field.contains(position)) {
            throw Error(where,
                        fmt::format("'{}' has no hostile 'controller', so it would never come into view", hull.name));
        }
    }

    static void check_squadron(const HullKind& hull, const ConfigValue& size) {
        if (!can_fly_in_squadron(hull))
            size.fail(fmt::format(
                "a squadron needs a light hull that flies a path and can be turned, and '{}' is not one", hull.name));
    }

    // The view starts at the bottom of the map. A spawn appears when scrolling has brought it down to its entry.
    void schedule(Spawn& spawn, float entry, const Location& where) const {
        spawn.position.y -= map_.size.y - field.max.y;
        if (spawn.position.y >= entry) return;

        const float ticks = plan_.scroll > 0 ? (entry - spawn.position.y) / plan_.scroll : 1e9f;
        if (ticks > static_cast<float>(ranges::ticks.high)) {
            throw Error(where, "the map's 'scroll' is too slow for this object ever to come into view");
        }
        spawn.tick = static_cast<int>(ticks + 0.5f);  // NOLINT(bugprone-incorrect-roundings): never negative
        spawn.position.y = entry;
    }

    SpawnOverrides read_overrides(const tiled::Object& object, TableReader& fields) {
        SpawnOverrides overrides{
            .name = Name(object.name), .mirrored = fields.flag("mirrored"), .prompt = fields.flag("prompt")};
        overrides.wingmen = fields.integer("squadron", {1, 9}, 1) - 1;
        fields.maybe("health",
                     [&](const ConfigValue& value) { overrides.health = value.as_integer({1, ranges::points.high}); });
        fields.maybe("speed",
                     [&](const ConfigValue& value) { overrides.speed = value.as_number({0.05, ranges::speed.high}); });
        fields.maybe("station",
                     [&](const ConfigValue& value) { overrides.station = value.as_number(ranges::station); });
        fields.maybe("harmless", [&](const ConfigValue& value) { overrides.harmless = value.as_flag(); });
        fields.maybe("drop", [&](const ConfigValue& name) { overrides.drop = loader_.pickup(name); });
        if (!object.polyline.empty()) overrides.path = path_of(object, fields);
        fields.maybe("path", [&](const ConfigValue& reference) { overrides.path = shared_path(reference); });
        return overrides;
    }

    const WeaponKind* weapon_with(const HullKind* hull, const ConfigValue& pattern) {
        if (hull == nullptr || loader_.broken_hulls.contains(hull)) throw CascadedError();
        if (!hull->hostile || !hull->hostile->weapon)
            pattern.fail(fmt::format("'{}' has no hostile 'weapon' to fire this 'pattern'", hull->name));
        WeaponKind weapon = *hull->hostile->weapon;
        weapon.pattern = loader_.pattern(pattern);
        return &loader_.definitions.weapons.emplace_back(weapon);
    }

    const Path* path_of(const tiled::Object& object, TableReader& fields) {
        const auto last = static_cast<double>(object.polyline.size() - 1);
        const int pause_at = fields.integer("pause_at", {0, last}, 1);
        const int pause = fields.integer("pause", ranges::ticks, 0);
        return &loader_.definitions.paths.emplace_back(make_path(object.polyline, pause_at, pause));
    }

    const Path* shared_path(const ConfigValue& reference) {
        const int id = reference.as_integer(ranges::points);
        if (const auto known = shared_paths_.find(id); known != shared_paths_.end()) return known->second;
        const auto found = std::ranges::find(objects_, id, &tiled::Object::id);
        if (found == objects_.end() || found->polyline.empty()) {
            reference.fail(fmt::format("'path' must point at a polyline, and object {} is not one", id));
        }
        TableReader fields(found->properties);
        const Path* path = path_of(*found, fields);
        if (found->type.empty()) fields.done();
        return shared_paths_[id] = path;
    }

    Loader& loader_;
    tiled::Map map_;
    std::vector<tiled::Object> objects_;
    StageDef plan_;
    bool scroll_is_known_ = false;
    std::map<int, const Path*> shared_paths_;  ///< By the id of the polyline.
    std::multimap<int, Entry> spawns_;         ///< Those of one tick stay in the order they were added.
};

}  // namespace

void report_to(Diagnostics* diagnostics, tiled::Layer& layer) {
    layer.properties.report_to(diagnostics);
    for (tiled::Object& object : layer.objects) object.properties.report_to(diagnostics);
    for (tiled::Layer& child : layer.layers) report_to(diagnostics, child);
}

const StageDef* read_stage(Loader& loader, const std::string& path) {
    return &loader.definitions.stages.emplace_back(StageReader(loader, path).read());
}

}  // namespace turncoat
