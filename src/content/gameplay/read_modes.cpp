// modes.toml: one table for each way to play, naming its stages and flagships.
#include "content/gameplay/loader.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::pair<std::string_view, StageOrder>, 3> orders{
    {{"stages", StageOrder::stages}, {"bosses", StageOrder::bosses}, {"endless", StageOrder::endless}}};

std::span<const ConfigValue> at_least_one(const ConfigValue& list) {
    if (list.as_list().empty()) list.fail("'" + list.key + "' must name at least one");
    return list.items;
}

const HullKind* flagship_named(const Loader& loader, const ConfigValue& name) {
    const HullKind* hull = loader.hull(name);
    if (hull->hostile) name.fail("'" + name.text + "' has [hostile], so it cannot be a flagship");
    return hull;
}

void require_boss(const Mode& mode, const ConfigValue& order) {
    const auto has_boss = [](const StageDef* stage) { return std::ranges::any_of(stage->spawns, &Spawn::boss); };
    if (std::ranges::none_of(mode.stages, has_boss)) order.fail("this 'order' needs a boss in one of the stages");
}

void check_area(const Mode& mode, TableReader& fields) {
    if (!field.contains(mode.area.max))
        throw Error(fields.where(), "'corner' and 'size' must keep within the 480 x 640 field");
    if (!mode.area.contains(mode.start)) fields.get("start").fail("'start' must lie where the player may go");
}

Respawn read_respawn(const Loader& loader, TableReader& fields) {
    const auto enemy = [&](const ConfigValue& name) {
        const HullKind* hull = loader.hull(name);
        if (!loader.broken_hulls.contains(hull) && (!hull->hostile || hull->boss()))
            name.fail("'" + name.text + "' must have [hostile], and not be a boss");
        return hull;
    };
    return {.bullet = fields.need("bullet", [&](const ConfigValue& name) { return loader.bullet(name); }),
            .bullets = fields.integer("bullets", {0, Respawn::most_bullets}),
            .enemy = fields.need("enemy", enemy),
            .enemies = fields.integer("enemies", {0, Respawn::most_enemies})};
}

// Stored mods and replays lack most of these keys, so each defaults to what the mode's name or other keys imply.
void read_properties(const Loader& loader, TableReader& fields, Mode& mode) {
    fields.maybe("stress", [&](const ConfigValue& table) {
        mode.respawn = read_table(table, [&](TableReader& inner) { return read_respawn(loader, inner); });
    });
    const bool stress = mode.respawn.has_value();
    mode.invulnerable = fields.flag("invulnerable", stress);
    mode.auto_fire = fields.flag("auto_fire", stress);
    mode.can_turn = fields.flag("can_turn", !stress);
    mode.never_clears = fields.flag("never_clears", stress);

    const bool unarmed = std::ranges::all_of(mode.flagships, [](const HullKind* hull) { return hull->guns.empty(); });
    mode.grid = fields.flag("grid", mode.pace > 1 && unarmed);
    mode.shows_fleet = fields.flag("shows_fleet", !mode.grid);
    mode.can_pause = fields.flag("can_pause", !mode.grid);
    mode.has_difficulty = fields.flag("has_difficulty", !mode.grid);
    mode.tracks_progress = fields.flag("tracks_progress", !mode.grid);

    mode.gathers_stages = fields.flag("gathers_stages");
    mode.unranked = fields.flag("unranked");
    mode.saves_checkpoint = fields.flag("saves_checkpoint", mode.name == "campaign");
    mode.daily_seed = fields.flag("daily_seed", mode.name == "daily");
    mode.practice_aids = fields.flag("practice_aids", mode.name == "practice");
    mode.teaches = fields.flag("teaches", mode.name == "tutorial");
    fields.maybe("endings", [&](const ConfigValue& table) {
        for (const ConfigValue& ending : table.as_table())
            mode.endings.push_back({ending.key, ending.as_integer({1, 1000})});
    });
}

void list_mode(Loader& loader, TableReader& fields, Mode& mode) {
    for (const ConfigValue& name : fields.need("stages", at_least_one)) {
        try_collect(loader.diagnostics,
                    [&] { mode.stages.push_back(stage_named(loader, name.as_text(), name.where)); });
    }
    if (mode.order != StageOrder::stages && fields.sound())
        fields.maybe("order", [&](const ConfigValue& order) { require_boss(mode, order); });
    for (const ConfigValue& name : fields.need("flagships", at_least_one)) {
        try_collect(loader.diagnostics, [&] { mode.flagships.push_back(flagship_named(loader, name)); });
    }
}

// A mod may have an enemy with the name of one of its flagships, which is then left out.
void chart_mode(Loader& loader, TableReader& fields, Mode& mode) {
    mode.order = StageOrder::expedition;
    const ExpeditionRules& rules = loader.definitions.expedition;
    if (rules.acts.empty()) read_expedition(loader);
    for (const Place& place : rules.places) mode.stages.push_back(place.stage);
    const std::span<const ConfigValue> names = fields.need("flagships", at_least_one);
    for (const ConfigValue& name : names) {
        try_collect(loader.diagnostics, [&] {
            const bool last_chance = mode.flagships.empty() && &name == &names.back();
            if (last_chance || !loader.hull(name)->hostile) mode.flagships.push_back(flagship_named(loader, name));
        });
    }
}

void read_mode(Loader& loader, TableReader& fields, Mode& mode) {
    const Vec2 corner = fields.point("corner", ranges::length, field.min);
    mode.area = {corner, corner + fields.point("size", {200, 640}, field.size())};
    mode.start = fields.need("start", [](const ConfigValue& start) { return start.as_point(ranges::length); });
    if (fields.sound() && !fields.slip_for("size")) try_collect(loader.diagnostics, [&] { check_area(mode, fields); });

    mode.margin = fields.number("margin", ranges::length, 0);
    mode.pace = fields.integer("pace", {1, ticks_per_second}, 1);
    mode.outro = fields.integer("outro", ranges::ticks, 0);
    mode.hits_turn = fields.flag("hits_turn");
    mode.order = fields.choice<StageOrder>("order", orders, StageOrder::stages);
    mode.fever = fields.number("fever", ranges::share, 0);
    mode.escalation = fields.number("escalation", {1, 10}, 1);
    mode.rations_bullets = fields.flag("rations_bullets");
    mode.continues = fields.flag("continues");
    fields.maybe("gun_level", [&](const ConfigValue& level) { mode.gun_level = level.as_integer({1, 100}) - 1; });
    // A mod may have had a mode of the same name before the game did. Its stages make it that mode still.
    if (fields.flag("charted") && !fields.find("stages")) {
        chart_mode(loader, fields, mode);
    } else {
        list_mode(loader, fields, mode);
    }
    read_properties(loader, fields, mode);
    fields.done();
}

void gather_stages(Mode& mode, const std::deque<Mode>& all) {
    for (const Mode& other : all) {
        if (&other == &mode || !other.tracks_progress || other.teaches || other.respawn ||
            other.order == StageOrder::expedition)
            continue;
        for (const StageDef* stage : other.stages) {
            if (std::ranges::count(mode.stages, stage) == 0) mode.stages.push_back(stage);
        }
    }
}

}  // namespace

const StageDef* stage_named(Loader& loader, const std::string& name, const Location& where) {
    if (const StageDef* known = find_named(loader.definitions.stages, name)) return known;
    const std::string path = Vfs::locate("", stage_path(name), where);
    if (path != stage_path(stem_of(path)))
        throw Error(where, "a stage is named by its file directly in stages/, like 'harbour'");
    if (loader.definitions.stages.size() == content_limits::stages) {
        throw Error(where, "there may be at most " + std::to_string(content_limits::stages) + " stages");
    }
    loader.stages_in_modes.insert(path);
    loader.files.require(path, where);
    return read_stage(loader, path);
}

void read_modes(Loader& loader) {
    const MergedToml file = loader.merged_toml("modes.toml");
    loader.knows_every_mode = file.whole;
    for (const ConfigValue& table : file.table.items) {
        try_collect(loader.diagnostics, [&] {
            TableReader fields(table);
            read_mode(loader, fields, loader.definitions.modes.emplace_back(Mode{.name = table.key}));
        });
    }
    for (Mode& mode : loader.definitions.modes) {
        if (mode.gathers_stages) gather_stages(mode, loader.definitions.modes);
    }
}

}  // namespace turncoat
