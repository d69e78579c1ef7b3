// waves.toml: a table for each of the pieces from which an Expedition's waves are put together.
#include <fmt/format.h>

#include "content/gameplay/read_perks.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::pair<std::string_view, Build>, 6> build_words{{
    {"small", Build::small},
    {"medium", Build::medium},
    {"heavy", Build::heavy},
    {"ground", Build::ground},
    {"mirror", Build::mirror},
    {"chaff", Build::chaff},
}};

constexpr std::size_t most_ships_in_piece = 200;

// A ship with no path comes straight down a column.
void read_course(Loader& loader, TableReader& fields, Spawn& spawn) {
    constexpr float above_field = -40;
    std::vector<Vec2> corners;
    for (const ConfigValue& point : fields.list("path")) corners.push_back(point.as_point(ranges::offset));
    if (corners.empty()) {
        spawn.position = {fields.number("x", {0, static_cast<double>(field.max.x)}), above_field};
        return;
    }
    if (corners.size() < 2) fields.get("path").fail("a 'path' needs at least two points");
    const int pause_at = fields.integer("pause_at", {0, static_cast<double>(corners.size() - 1)}, 1);
    const int pause = fields.integer("pause", {0, 3600}, 0);
    spawn.position = corners.front();
    spawn.overrides.path =
        &loader.definitions.paths.emplace_back(make_path(corners, static_cast<std::size_t>(pause_at), pause));
}

void read_flight(Loader& loader, TableReader& fields, WavePiece& piece) {
    const ConfigValue* name = piece.build == Build::chaff ? &fields.get("hull") : fields.find("hull");
    const HullKind* hull = name ? promisable_hull(loader, *name) : nullptr;
    Spawn spawn{.tick = fields.integer("at", {0, 3600}, 0), .kind = hull};
    read_course(loader, fields, spawn);
    fields.maybe("speed", [&](const ConfigValue& speed) {
        spawn.overrides.speed = speed.as_number({0.05, ranges::speed.high});
    });
    fields.maybe("squadron", [&](const ConfigValue& size) {
        if (name || piece.build > Build::medium)
            size.fail("only a promised hull that is small or medium flies in a 'squadron'");
        spawn.overrides.wingmen = size.as_integer({1, 9}) - 1;
    });
    const int count = fields.integer("count", {1, 40}, 1);
    const int interval = fields.integer("interval", {0, 600}, 20);
    const float spacing = fields.number("spacing", ranges::offset, 0);
    const bool both = fields.flag("both");
    fields.done();

    for (int i = 0; i < count && (!name || hull); ++i) {
        piece.spawns.push_back(spawn);
        if (both) {
            Spawn& twin = piece.spawns.emplace_back(spawn);
            twin.position.x = field.max.x - twin.position.x;
            twin.overrides.mirrored = true;
        }
        spawn.tick += interval;
        spawn.position.x += spacing;
    }
    if (piece.spawns.size() > most_ships_in_piece)
        throw Error(fields.where(), fmt::format("a piece may have at most {} ships", most_ships_in_piece));
}

}  // namespace

void read_waves(Loader& loader) {
    const MergedToml file = loader.merged_toml("waves.toml");
    for (const ConfigValue& table : file.table.items) {
        try_collect(loader.diagnostics, [&] {
            TableReader fields(table);
            WavePiece piece{.name = table.key,
                            .build = fields.get("for").as_choice<Build>(build_words),
                            .from_act = fields.integer("from_act", {1, Act::most}, 1),
                            .length = fields.integer("length", {ticks_per_second, 3600})};
            fields.each("flights", [&](const ConfigValue& flight) {
                TableReader own(flight);
                read_flight(loader, own, piece);
            });
            fields.done();
            loader.definitions.expedition.pieces.push_back(std::move(piece));
        });
    }
}

}  // namespace turncoat
