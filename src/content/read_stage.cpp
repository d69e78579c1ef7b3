// stages/NAME.tmx: a tall map that scrolls. An object with a class is a spawn of that kind.
#include <fmt/format.h>

#include <map>

#include "content/loader.hpp"
#include "content/stage_objects.hpp"

namespace turncoat {
namespace {

// Just out of sight above the field.
constexpr float usual_entry = -40;

class StageReader {
public:
    StageReader(Loader& loader, const std::string& path)
        : loader_(loader), map_(tiled::read_map(loader.files, path)), objects_(stage_objects(map_)) {
        loader.sources[path] = write_reduced_stage(map_);
        plan_ = read_table(map_.root.properties, [&](Fields& fields) {
            return StagePlan{.name = stem_of(path),
                             .scroll = fields.number("scroll", {0, 20}),
                             .gun_level = fields.integer("gun_level", {1, 100}, 1) - 1};
        });
    }

    StagePlan read() {
        for (const tiled::Object& object : objects_) {
            if (!object.type.empty()) read_spawn(object);
        }
        for (const auto& [tick, spawn] : spawns_) plan_.spawns.push_back(spawn);
        return plan_;
    }

private:
    void read_spawn(const tiled::Object& object) {
        Fields fields(object.properties);
        const std::optional<Kind> kind = loader_.definitions.find_kind(object.type);
        if (!kind) object.properties.fail(unknown("kind", object.type, loader_.definitions.kind_names()));

        if (std::holds_alternative<const BulletKind*>(*kind)) {
            object.properties.fail(
                fmt::format("'{}' is a bullet, and a stage spawns only ships and pickups", object.type));
        }
        const HullKind* const* hull = std::get_if<const HullKind*>(&*kind);

        Spawn spawn{.kind = *kind, .position = object.position};
        if (!object.polyline.empty()) spawn.position += object.polyline.front();
        if (hull) spawn.overrides = read_overrides(object, fields);
        schedule(spawn, fields);
        const int count = fields.integer("count", {1, 1000}, 1);
        const int interval = fields.integer("interval", {0, 6000}, 20);
        const float spacing = fields.number("spacing", ranges::offset, 0);
        fields.done();

        for (int i = 0; i < count; ++i) {
            if (hull) check_arrival(**hull, spawn.position, fields.where());
            spawns_.emplace(spawn.tick, spawn);
            spawn.tick += interval;
            spawn.position.x += spacing;
        }
    }

    // A stage lasts until its last enemy has gone, so one that could be neither reached nor outlasted would hang it.
    static void check_arrival(const HullKind& hull, Vec2 position, const Location& where) {
        if (!hull.hostile) throw Error(where, fmt::format("'{}' needs [hostile] to be spawned by a stage", hull.name));
        if (hull.hostile->controller == Controller::none && !field.contains(position)) {
            throw Error(where,
                        fmt::format("'{}' has no hostile 'controller', so it would never come into view", hull.name));
        }
    }

    // The view starts at the bottom of the map. A spawn appears when scrolling has brought it down to its entry.
    void schedule(Spawn& spawn, Fields& fields) const {
        const float entry = fields.number("enter_at", ranges::offset, usual_entry);
        spawn.position.y -= map_.size.y - field.max.y;
        if (spawn.position.y >= entry) return;

        const float ticks = plan_.scroll > 0 ? (entry - spawn.position.y) / plan_.scroll : 1e9f;
        if (ticks > static_cast<float>(ranges::ticks.high)) {
            throw Error(fields.where(), "the map's 'scroll' is too slow for this object ever to come into view");
        }
        spawn.tick = static_cast<int>(ticks + 0.5f);  // NOLINT(bugprone-incorrect-roundings): never negative
        spawn.position.y = entry;
    }

    Overrides read_overrides(const tiled::Object& object, Fields& fields) {
        Overrides overrides{
            .name = Name(object.name), .mirrored = fields.flag("mirrored"), .prompt = fields.flag("prompt")};
        if (const Value* health = fields.find("health"))
            overrides.health = health->as_integer({1, ranges::points.high});
        if (const Value* speed = fields.find("speed")) overrides.speed = speed->as_number({0.05, ranges::speed.high});
        if (const Value* station = fields.find("station")) overrides.station = station->as_number({0, 640});
        if (const Value* harmless = fields.find("harmless")) overrides.harmless = harmless->as_flag();
        if (const Value* drop = fields.find("drop")) overrides.drop = loader_.pickup(*drop);
        if (!object.polyline.empty()) overrides.path = path_of(object, fields);
        if (const Value* reference = fields.find("path")) overrides.path = shared_path(*reference);
        return overrides;
    }

    const Path* path_of(const tiled::Object& object, Fields& fields) {
        const auto last = static_cast<double>(object.polyline.size() - 1);
        const int pause_at = fields.integer("pause_at", {0, last}, 1);
        const int pause = fields.integer("pause", ranges::ticks, 0);
        return &loader_.definitions.paths.emplace_back(make_path(object.polyline, pause_at, pause));
    }

    const Path* shared_path(const Value& reference) {
        const int id = reference.as_integer(ranges::points);
        const auto found = std::ranges::find(objects_, id, &tiled::Object::id);
        if (found == objects_.end() || found->polyline.empty()) {
            reference.fail(fmt::format("'path' must point at a polyline, and object {} is not one", id));
        }
        Fields fields(found->properties);
        const Path* path = path_of(*found, fields);
        if (found->type.empty()) fields.done();
        return path;
    }

    Loader& loader_;
    tiled::Map map_;
    std::vector<tiled::Object> objects_;
    StagePlan plan_;
    std::multimap<int, Spawn> spawns_;  ///< Those of one tick stay in the order they were added.
};

}  // namespace

const StagePlan* read_stage(Loader& loader, const std::string& path) {
    return &loader.definitions.stages.emplace_back(StageReader(loader, path).read());
}

}  // namespace turncoat
