// rules.toml: the numbers behind the rules, and the difficulties.
#include <fmt/format.h>

#include "content/gameplay/loader.hpp"

namespace turncoat {
namespace {

constexpr Range charge_range{0, 1000};

FlagshipRules read_flagship(TableReader& fields) {
    return {.focus_speed = fields.number("focus_speed", ranges::share),
            .graze_radius = fields.number("graze_radius", ranges::length),
            .magnet_radius = fields.number("magnet_radius", ranges::length),
            .edge = fields.number("edge", {0, 100}),
            .lives = fields.integer("lives", {1, 99}),
            .return_after = fields.integer("return_after", ranges::some_ticks),
            .safe_on_return = fields.integer("safe_on_return", ranges::ticks),
            .continue_within = fields.integer("continue_within", ranges::some_ticks)};
}

ChargeRules read_charge(TableReader& fields) {
    const float full = fields.number("full", {1, charge_range.high});
    const Range affordable{0, fields.sound() ? static_cast<double>(full) : charge_range.high};
    return {.full = full,
            .start = fields.number("start", affordable),
            .turning = fields.number("turning", affordable),
            .graze = fields.number("graze", charge_range),
            .kill = fields.number("kill", charge_range),
            .kill_range = fields.number("kill_range", ranges::length),
            .creep_per_second = fields.number("creep_per_second", charge_range)};
}

// The player must be able to tell it from the fleet's fire. Boons and pickups are not checked, since a mod may have
// chosen its kind before the game had boons that fire the same.
const BulletKind* read_turn_shot(const Loader& loader, const ConfigValue& name) {
    const BulletKind* shot = loader.bullet(name);
    const auto fires_it = [shot](const WeaponKind& weapon) { return weapon.bullet == shot; };
    for (const HullKind& hull : loader.definitions.hulls) {
        const bool as_ally = hull.friendly && hull.friendly->weapon && fires_it(*hull.friendly->weapon);
        const bool as_extra = hull.friendly && std::ranges::any_of(hull.friendly->more_weapons, fires_it);
        const auto* perks = hull.behaviours.find<RankedPerks>();
        const bool by_trigger =
            perks != nullptr && std::ranges::any_of(perks->at(Rank::ace).triggers, fires_it, &Trigger::weapon);
        if (as_ally || as_extra || by_trigger || std::ranges::any_of(hull.guns, fires_it)) {
            name.fail(fmt::format("'{}' fires '{}', and the turn shot needs a kind of its own", hull.name, shot->name));
        }
    }
    return shot;
}

TurningRules read_turning(const Loader& loader, TableReader& fields) {
    return {.shot = fields.need("shot", [&](const ConfigValue& name) { return read_turn_shot(loader, name); }),
            .range = fields.number("range", ranges::length),
            .half_angle = fields.number("half_angle", {0, 180}),
            .shot_speed = fields.number("shot_speed", {1, 100}),
            .clears_shots = fields.number("clears_shots", ranges::length),
            .clears_bullets = fields.number("clears_bullets", ranges::length),
            .miss_lock = fields.integer("miss_lock", ranges::ticks),
            .flag_health = fields.number("flag_health", ranges::share),
            .flag_lasts = fields.integer("flag_lasts", ranges::some_ticks)};
}

int read_slots(const Loader& loader, const ConfigValue& value) {
    const int slots = value.as_integer({seat_count, FleetRules::most_slots});
    for (const HullKind& hull : loader.definitions.hulls) {
        if (!hull.turnable() || hull.slots <= slots / seat_count) continue;
        value.fail(fmt::format("'slots' must be at least {}, so that each of two players has room for '{}'",
                               hull.slots * seat_count, hull.name));
    }
    return slots;
}

FleetRules read_fleet(const Loader& loader, TableReader& fields) {
    const float nearest = fields.number("nearest", ranges::length);
    std::optional<float> most_damage;
    fields.maybe("most_damage", [&](const ConfigValue& value) { most_damage = value.as_number({1, 100}); });
    return {.slots = fields.need("slots", [&](const ConfigValue& value) { return read_slots(loader, value); }),
            .nearest = nearest,
            .farthest = fields.number("farthest", {static_cast<double>(nearest), ranges::length.high}),
            .spacing = fields.number("spacing", ranges::length),
            .focus_spread = fields.number("focus_spread", ranges::share),
            .catch_up_speed = fields.number("catch_up_speed", ranges::speed),
            .ally_radius = fields.number("ally_radius", ranges::length),
            .pips = fields.integer("pips", {1, 99}),
            .intangible = fields.integer("intangible", ranges::ticks),
            .heal_every = fields.integer("heal_every", ranges::some_ticks),
            .most_damage = most_damage,
            .adrift = fields.integer("adrift", ranges::some_ticks),
            .drift_spread = fields.number("drift_spread", ranges::share, 1),
            .rejoin_radius = fields.number("rejoin_radius", ranges::length),
            .triggers_retarget = fields.flag("triggers_retarget")};
}

PromotionRules read_promotion(Loader& loader, TableReader& fields) {
    return {.set = fields.integer("set", {2, 1000}),
            .heavy_set = fields.integer("heavy_set", {2, 1000}),
            .efficiency = fields.number("efficiency", {0.5, 2}),
            .score = fields.integer("score", {0, 1'000'000}),
            .dismissed_medals = fields.integer("dismissed_medals", {0, 200}),
            .perks = read_ranked_perks(loader, fields, PerkOwner::rules).value_or(RankedPerks{})};
}

SquadronRules read_squadron(TableReader& fields) {
    return {.gap = fields.number("gap", {0, 200}),
            .leader_health = fields.number("leader_health", {0.1, 100}),
            .flee_speed = fields.number("flee_speed", {0.5, ranges::speed.high}),
            .exposed_at = fields.number("exposed_at", {0, 400}, 0)};
}

ChainRules read_chain(TableReader& fields) {
    constexpr Range levels{0, 99};
    return {.top = fields.integer("top", {2, levels.high}),
            .turning = fields.integer("turning", levels),
            .flag = fields.integer("flag", levels),
            .promotion = fields.integer("promotion", levels),
            .most_at_once = fields.integer("most_at_once", levels),
            .idle = fields.integer("idle", ranges::some_ticks),
            .graze = fields.integer("graze", ranges::ticks),
            .kill = fields.integer("kill", ranges::ticks)};
}

CashRules read_cash(const Loader& loader, TableReader& fields) {
    return {.bullet = fields.integer("bullet", {0, 1000}),
            .ship = fields.integer("ship", {0, 10'000}),
            .safe = fields.integer("safe", ranges::ticks),
            .hold = fields.integer("hold", ranges::some_ticks),
            .hold_widens = fields.number("hold_widens", ranges::radius),
            .refund_at = fields.integer("refund_at", ranges::some_ticks),
            .coin = fields.need("coin", [&](const ConfigValue& name) { return loader.pickup(name); })};
}

HeatRules read_heat(TableReader& fields) {
    return {.rise = fields.integer("rise", ranges::some_ticks),
            .rank = fields.number("rank", ranges::share),
            .fire_rate = fields.number("fire_rate", ranges::share, 0),
            .speed = fields.number("speed", ranges::share),
            .cold_tempo = fields.number("cold_tempo", {0.1, 10}, 1),
            .hot_tempo = fields.number("hot_tempo", {0.1, 10}, 1),
            .front_loading = fields.number("front_loading", ranges::share, 0)};
}

SacrificeRules read_sacrifice(TableReader& fields) {
    return {.radius = fields.number("radius", ranges::length),
            .damage = fields.integer("damage", ranges::points),
            .safe = fields.integer("safe", ranges::ticks),
            .cooldown = fields.integer("cooldown", ranges::ticks),
            .grace = fields.integer("grace", ranges::some_ticks),
            .grace_allies = fields.integer("grace_allies", {1, 32})};
}

std::vector<Vec2> read_recruit_path(const ConfigValue& line) {
    std::vector<Vec2> corners;
    for (const ConfigValue& corner : line.as_list()) corners.push_back(corner.as_point(ranges::offset));
    if (corners.size() < 3) line.fail("'recruit_path' needs at least three points");
    return corners;
}

BossRules read_boss(TableReader& fields) {
    std::vector<Vec2> corners = fields.need("recruit_path", read_recruit_path);
    if (corners.empty()) corners.resize(1);  // A stand-in for a line that was wrong.
    return {.rest = fields.integer("rest", ranges::some_ticks),
            .timeout = fields.integer("timeout", ranges::some_ticks),
            .first_recruit = fields.integer("first_recruit", ranges::some_ticks),
            .recruit_every = fields.integer("recruit_every", ranges::some_ticks),
            .scoring_recruits = fields.integer("scoring_recruits", {0, 1000}),
            .dying = fields.integer("dying", ranges::some_ticks),
            .speed_bonus = fields.number("speed_bonus", {0, 100}, 0),
            .speed_within = fields.integer("speed_within", ranges::some_ticks, 1),
            .recruit_entry = corners.front(),
            .recruit_path = make_path(corners, corners.size() / 2, fields.integer("recruit_pause", ranges::ticks)),
            .declare = fields.integer("declare", ranges::ticks, 0),
            .consort_damage = fields.number("consort_damage", {0, 100}, 1)};
}

SurrenderRules read_surrender(Loader& loader, TableReader& fields) {
    const auto weapon = [&](const ConfigValue& table) { return read_weapon(loader, table, Side::hostile); };
    return {.grace = fields.integer("grace", ranges::ticks),
            .waits = fields.integer("waits", ranges::some_ticks),
            .endures = fields.integer("endures", ranges::some_ticks),
            .destroyed_pays = fields.integer("destroyed_pays", {0, 1000}),
            .movement = {.station = fields.number("station", {0, 640})},
            .weapon = fields.need("weapon", weapon)};
}

TheftRules read_theft_rules(TableReader& fields) {
    return {.longer_warning = fields.integer("longer_warning", ranges::some_ticks),
            .grace = fields.integer("grace", ranges::ticks),
            .health = fields.integer("health", {1, 1'000'000}),
            .station = fields.number("station", {0, 640}),
            .stays = fields.integer("stays", ranges::ticks)};
}

ScoreRules read_score(const Loader& loader, TableReader& fields) {
    ScoreRules score{.medal = fields.need("medal", [&](const ConfigValue& name) { return loader.pickup(name); }),
                     .graze = fields.integer("graze", ranges::points),
                     .retired_medals = fields.integer("retired_medals", {0, 200}, 0),
                     .survivor = fields.integer("survivor", ranges::points, 0),
                     .ruleset = fields.integer("ruleset", {1, 1000}, 1)};
    fields.each("grades", [&](const ConfigValue& needed) {
        if (score.grades.size() == ScoreRules::most_grades) needed.fail("'grades' takes at most four: C, B, A and S");
        const double previous = score.grades.empty() ? 0 : static_cast<double>(score.grades.back());
        score.grades.push_back(needed.as_number({previous, 1'000'000}));
    });
    fields.each("extra_lives", [&](const ConfigValue& threshold) {
        const double previous = score.extra_lives.empty() ? 0 : score.extra_lives.back();
        score.extra_lives.push_back(threshold.as_integer({previous + 1, ranges::points.high}));
    });
    return score;
}

IndicatorSprites read_cues(Loader& loader, TableReader& fields) {
    const auto cue = [&](std::string_view key) { return loader.look(fields, key); };
    const auto optional_cue = [&](std::string_view key) {
        return fields.find(key) ? std::optional(cue(key)) : std::nullopt;
    };
    return {cue("hitbox"),
            cue("ready"),
            cue("mark"),
            cue("doomed"),
            cue("flag"),
            cue("lance_line"),
            cue("theft"),
            cue("stolen"),
            cue("shelter"),
            cue("shield"),
            cue("aura"),
            optional_cue("mark_set"),
            optional_cue("rank"),
            optional_cue("dock"),
            optional_cue("leader"),
            optional_cue("blast_dash"),
            optional_cue("shot_trail")};
}

Difficulty read_difficulty(TableReader& fields, const std::string& name) {
    return {.name = name,
            .rank = fields.number("rank", ranges::share),
            .speed = fields.number("speed", {0.1, 10}),
            .top_speed = fields.number("top_speed", {0.1, 100}),
            .reaction = fields.integer("reaction", {0, 600}),
            .lance_warning = fields.integer("lance_warning", {0, 255}),
            .most_bullets = fields.integer("most_bullets", ranges::some_ticks, 1'000'000)};
}

}  // namespace

void read_rules(Loader& loader) {
    const MergedToml file = loader.merged_toml("rules.toml");
    if (file.source.empty()) return;  // It could not be read, and that has been reported.
    TableReader top(file.table);
    const auto section = [&top](std::string_view key, auto read) {
        return top.need(key, [&read](const ConfigValue& table) { return read_table(table, read); });
    };
    loader.definitions.rules = {
        .flagship = section("flagship", read_flagship),
        .charge = section("charge", read_charge),
        .turning = section("turning", [&](TableReader& fields) { return read_turning(loader, fields); }),
        .fleet = section("fleet", [&](TableReader& fields) { return read_fleet(loader, fields); }),
        .promotion = top.table("promotion", [&](TableReader& fields) { return read_promotion(loader, fields); }),
        .squadron = top.table("squadron", read_squadron).value_or(SquadronRules{}),
        .chain = top.table("chain", read_chain),
        .heat = section("heat", read_heat),
        .sacrifice = section("sacrifice", read_sacrifice),
        .cash = top.table("cash", [&](TableReader& fields) { return read_cash(loader, fields); }),
        .boss = section("boss", read_boss),
        .surrender = top.table("surrender", [&](TableReader& fields) { return read_surrender(loader, fields); }),
        .theft = section("theft", read_theft_rules),
        .score = section("score", [&](TableReader& fields) { return read_score(loader, fields); }),
        .cues = section("cues", [&](TableReader& fields) { return read_cues(loader, fields); }),
        .no_fire_below = top.number("no_fire_below", ranges::length),
        .mirror_stays = top.integer("mirror_stays", ranges::ticks),
        .two_player_toughness = top.number("two_player_toughness", {0.1, 100}, 1)};
    for (const ConfigValue& table : top.need("difficulty", &ConfigValue::as_table)) {
        try_collect(loader.diagnostics, [&] {
            loader.definitions.difficulties.push_back(
                read_table(table, [&](TableReader& fields) { return read_difficulty(fields, table.key); }));
        });
    }
    top.done();
}

}  // namespace turncoat
