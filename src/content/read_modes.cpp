// modes.toml: one table for each way to play, naming its stages and flagships.
#include "content/loader.hpp"

namespace turncoat {
namespace {

std::span<const Value> at_least_one(Fields& fields, std::string_view key) {
    const Value& list = fields.get(key);
    if (list.as_list().empty()) list.fail("'" + list.key + "' must name at least one");
    return list.items;
}

const StagePlan* stage_named(Loader& loader, const Value& name) {
    if (const StagePlan* known = find_named(loader.definitions.stages, name.as_text())) return known;
    const std::string path = Files::locate("", stage_path(name.text), name.where);
    loader.files.require(path, name.where);
    return read_stage(loader, path);
}

Mode read_mode(Loader& loader, Fields& fields, const std::string& name) {
    const Vec2 corner = fields.point("corner", ranges::length, field.min);
    Mode mode{.name = name,
              .area = {corner, corner + fields.point("size", {200, 640}, field.size())},
              .margin = fields.number("margin", ranges::length, 0),
              .start = fields.get("start").as_point(ranges::length),
              .pace = fields.integer("pace", {1, ticks_per_second}, 1),
              .outro = fields.integer("outro", ranges::ticks, 0),
              .hits_turn = fields.flag("hits_turn")};
    if (!field.contains(mode.area.max))
        throw Error(fields.where(), "'corner' and 'size' must keep within the 480 x 640 field");
    if (!mode.area.contains(mode.start)) fields.get("start").fail("'start' must lie where the player may go");
    for (const Value& stage : at_least_one(fields, "stages")) mode.stages.push_back(stage_named(loader, stage));
    for (const Value& ship : at_least_one(fields, "flagships")) {
        mode.flagships.push_back(loader.hull(ship));
        if (mode.flagships.back()->hostile) ship.fail("'" + ship.text + "' has [hostile], so it cannot be a flagship");
    }
    return mode;
}

}  // namespace

void read_modes(Loader& loader) {
    const Value file = loader.toml("modes.toml");
    for (const Value& table : file.items) {
        loader.definitions.modes.push_back(
            read_table(table, [&](Fields& fields) { return read_mode(loader, fields, table.key); }));
    }
}

}  // namespace turncoat
