// rules.toml: the numbers behind the rules, and the difficulties.
#include <fmt/format.h>

#include "content/loader.hpp"

namespace turncoat {
namespace {

constexpr Range charge_range{0, 1000};

FlagshipRules read_flagship(Fields& fields) {
    return {.focus_speed = fields.number("focus_speed", ranges::share),
            .graze_radius = fields.number("graze_radius", ranges::length),
            .magnet_radius = fields.number("magnet_radius", ranges::length),
            .edge = fields.number("edge", {0, 100}),
            .lives = fields.integer("lives", {1, 99}),
            .return_after = fields.integer("return_after", ranges::some_ticks),
            .safe_on_return = fields.integer("safe_on_return", ranges::ticks)};
}

ChargeRules read_charge(Fields& fields) {
    const float full = fields.number("full", {1, charge_range.high});
    const Range affordable{0, static_cast<double>(full)};
    return {.full = full,
            .start = fields.number("start", affordable),
            .turning = fields.number("turning", affordable),
            .graze = fields.number("graze", charge_range),
            .kill = fields.number("kill", charge_range),
            .kill_range = fields.number("kill_range", ranges::length),
            .creep_per_second = fields.number("creep_per_second", charge_range)};
}

// A friendly bullet of this kind is taken for a turn shot, whatever fired it.
const BulletKind* read_turn_shot(const Loader& loader, const Value& name) {
    const BulletKind* shot = loader.bullet(name);
    const auto fires_it = [shot](const WeaponKind& weapon) { return weapon.bullet == shot; };
    for (const HullKind& hull : loader.definitions.hulls) {
        const bool as_ally = hull.friendly && hull.friendly->weapon && fires_it(*hull.friendly->weapon);
        if (as_ally || std::ranges::any_of(hull.guns, fires_it)) {
            name.fail(fmt::format("'{}' fires '{}', and the turn shot needs a kind of its own", hull.name, shot->name));
        }
    }
    return shot;
}

TurningRules read_turning(const Loader& loader, Fields& fields) {
    return {.shot = read_turn_shot(loader, fields.get("shot")),
            .range = fields.number("range", ranges::length),
            .half_angle = fields.number("half_angle", {0, 180}),
            .shot_speed = fields.number("shot_speed", {1, 100}),
            .clears_shots = fields.number("clears_shots", ranges::length),
            .clears_bullets = fields.number("clears_bullets", ranges::length),
            .miss_lock = fields.integer("miss_lock", ranges::ticks),
            .flag_health = fields.number("flag_health", ranges::share),
            .flag_lasts = fields.integer("flag_lasts", ranges::some_ticks)};
}

int read_slots(const Loader& loader, const Value& value) {
    const int slots = value.as_integer({seat_count, 32});
    for (const HullKind& hull : loader.definitions.hulls) {
        if (!hull.turnable() || hull.slots <= slots / seat_count) continue;
        value.fail(fmt::format("'slots' must be at least {}, so that each of two players has room for '{}'",
                               hull.slots * seat_count, hull.name));
    }
    return slots;
}

FleetRules read_fleet(const Loader& loader, Fields& fields) {
    const float nearest = fields.number("nearest", ranges::length);
    return {.slots = read_slots(loader, fields.get("slots")),
            .nearest = nearest,
            .farthest = fields.number("farthest", {static_cast<double>(nearest), ranges::length.high}),
            .spacing = fields.number("spacing", ranges::length),
            .focus_spread = fields.number("focus_spread", ranges::share),
            .catch_up_speed = fields.number("catch_up_speed", ranges::speed),
            .ally_radius = fields.number("ally_radius", ranges::length),
            .pips = fields.integer("pips", {1, 99}),
            .intangible = fields.integer("intangible", ranges::ticks),
            .heal_every = fields.integer("heal_every", ranges::some_ticks),
            .most_damage = fields.number("most_damage", {1, 100}),
            .adrift = fields.integer("adrift", ranges::some_ticks),
            .rejoin_radius = fields.number("rejoin_radius", ranges::length)};
}

HeatRules read_heat(Fields& fields) {
    return {.rise = fields.integer("rise", ranges::some_ticks),
            .rank = fields.number("rank", ranges::share),
            .fire_rate = fields.number("fire_rate", ranges::share),
            .speed = fields.number("speed", ranges::share)};
}

SacrificeRules read_sacrifice(Fields& fields) {
    return {.radius = fields.number("radius", ranges::length),
            .damage = fields.integer("damage", ranges::points),
            .safe = fields.integer("safe", ranges::ticks),
            .cooldown = fields.integer("cooldown", ranges::ticks),
            .grace = fields.integer("grace", ranges::some_ticks),
            .grace_allies = fields.integer("grace_allies", {1, 32})};
}

BossRules read_boss(Fields& fields) {
    const Value& line = fields.get("recruit_path");
    std::vector<Vec2> corners;
    for (const Value& corner : line.as_list()) corners.push_back(corner.as_point(ranges::offset));
    if (corners.size() < 3) line.fail("'recruit_path' needs at least three points");
    return {.rest = fields.integer("rest", ranges::some_ticks),
            .timeout = fields.integer("timeout", ranges::some_ticks),
            .first_recruit = fields.integer("first_recruit", ranges::some_ticks),
            .recruit_every = fields.integer("recruit_every", ranges::some_ticks),
            .scoring_recruits = fields.integer("scoring_recruits", {0, 1000}),
            .dying = fields.integer("dying", ranges::some_ticks),
            .recruit_entry = corners.front(),
            .recruit_path = make_path(corners, corners.size() / 2, fields.integer("recruit_pause", ranges::ticks))};
}

ScoreRules read_score(const Loader& loader, Fields& fields) {
    ScoreRules score{.medal = loader.pickup(fields.get("medal")),
                     .graze = fields.integer("graze", ranges::points),
                     .retired_medals = fields.integer("retired_medals", {0, 200}),
                     .survivor = fields.integer("survivor", ranges::points)};
    for (const Value& threshold : fields.list("extra_lives")) {
        const double previous = score.extra_lives.empty() ? 0 : score.extra_lives.back();
        score.extra_lives.push_back(threshold.as_integer({previous + 1, ranges::points.high}));
    }
    return score;
}

Cues read_cues(Loader& loader, Fields& fields) {
    const auto cue = [&](std::string_view key) { return loader.look(fields.get(key)); };
    return {cue("hitbox"), cue("ready"), cue("mark"), cue("doomed"), cue("flag"), cue("lance_line")};
}

Difficulty read_difficulty(Fields& fields, const std::string& name) {
    return {.name = name,
            .rank = fields.number("rank", ranges::share),
            .speed = fields.number("speed", {0.1, 10}),
            .top_speed = fields.number("top_speed", {0.1, 100}),
            .reaction = fields.integer("reaction", {0, 600}),
            .lance_warning = fields.integer("lance_warning", {0, 255})};
}

}  // namespace

void read_rules(Loader& loader) {
    const Value file = loader.toml("rules.toml");
    Fields top(file);
    loader.definitions.rules = {
        .flagship = read_table(top.get("flagship"), read_flagship),
        .charge = read_table(top.get("charge"), read_charge),
        .turning = read_table(top.get("turning"), [&](Fields& fields) { return read_turning(loader, fields); }),
        .fleet = read_table(top.get("fleet"), [&](Fields& fields) { return read_fleet(loader, fields); }),
        .heat = read_table(top.get("heat"), read_heat),
        .sacrifice = read_table(top.get("sacrifice"), read_sacrifice),
        .boss = read_table(top.get("boss"), read_boss),
        .score = read_table(top.get("score"), [&](Fields& fields) { return read_score(loader, fields); }),
        .cues = read_table(top.get("cues"), [&](Fields& fields) { return read_cues(loader, fields); }),
        .no_fire_below = top.number("no_fire_below", ranges::length),
        .mirror_stays = top.integer("mirror_stays", ranges::ticks)};
    for (const Value& table : top.get("difficulty").as_table()) {
        loader.definitions.difficulties.push_back(
            read_table(table, [&](Fields& fields) { return read_difficulty(fields, table.key); }));
    }
    top.done();
}

}  // namespace turncoat
