// The tables of modifiers and triggers: a hull's [perks], [veteran] and [ace], and those of the rules' [promotion].
#include <fmt/format.h>

#include "content/diagnostics.hpp"
#include "content/gameplay/loader.hpp"
#include "content/gameplay/read_perks.hpp"
#include "game/expedition/waves.hpp"

namespace turncoat {
namespace {

struct StatKey {
    std::string_view key;
    Stat stat;
    Range range;  ///< Of what may be added.
    bool whole = false;
};

constexpr Range either_way{-ranges::radius.high, ranges::radius.high};

constexpr std::array<StatKey, stat_count> stat_keys{{
    {"damage", Stat::damage, {-60'000, 60'000}},
    {"fire_rate", Stat::fire_rate, {-1, 10}},
    {"shield", Stat::shield, {0, 100}},
    {"cover", Stat::cover, {0, 100}},
    {"armour", Stat::armour, {0, 100}, true},
    {"healing", Stat::healing, {-1, 100}},
    {"orbit", Stat::orbit, ranges::degrees_a_tick},
    {"magnet", Stat::magnet, ranges::radius},
    {"charge_per_second", Stat::charge_per_second, {0, 100}},
    {"mends_every", Stat::mends_every, ranges::ticks, true},
    {"pulse", Stat::pulse, ranges::radius},
    {"pulse_every", Stat::pulse_every, ranges::some_ticks, true},
    {"ward", Stat::ward, ranges::radius},
    {"blast", Stat::blast, ranges::radius},
    {"payout", Stat::payout, {-1, 100}},
    {"pips", Stat::pips, {-100, 100}, true},
    {"reach", Stat::reach, either_way},
    {"turn_price", Stat::turn_price, {-1000, 0}},
    {"multiplier", Stat::multiplier, {0, 10}, true},
    {"cools", Stat::cools, {0, 32}},
    {"chain_time", Stat::chain_time, {-10'000, 10'000}},
    {"slots", Stat::slots, {-32, 32}, true},
    {"pierce", Stat::pierce, {0, 2}, true},
    {"homing", Stat::homing, {0, 30}},
    {"splash", Stat::splash, ranges::radius},
    {"blast_size", Stat::blast_size, either_way},
    {"cooldown", Stat::cooldown, {-10'000, 10'000}},
    {"flag_time", Stat::flag_time, {-10'000, 10'000}},
    {"enemy_health", Stat::enemy_health, {-1, 10}},
    {"enemy_tempo", Stat::enemy_tempo, {-1, 10}},
    {"enemy_speed", Stat::enemy_speed, {-1, 10}},
}};

constexpr std::array<std::pair<std::string_view, TriggerCause>, 14> trigger_keys{{
    {"on_tick", TriggerCause::tick},
    {"on_volley", TriggerCause::volley},
    {"on_hit", TriggerCause::hit},
    {"on_kill", TriggerCause::kill},
    {"on_turn", TriggerCause::turn},
    {"on_graze", TriggerCause::graze},
    {"on_sacrifice", TriggerCause::sacrifice},
    {"on_promotion", TriggerCause::promotion},
    {"on_blast_kill", TriggerCause::blast_kill},
    {"on_loss", TriggerCause::loss},
    {"on_medal", TriggerCause::medal},
    {"on_cash", TriggerCause::cash},
    {"on_struck", TriggerCause::struck},
    {"on_stop", TriggerCause::stop},
}};

// In the order of EffectKind.
constexpr std::array<std::pair<std::string_view, EffectKind>, 24> effect_words{{
    {"volley", EffectKind::volley},   {"blast", EffectKind::blast},     {"clear", EffectKind::clear},
    {"charge", EffectKind::charge},   {"mend", EffectKind::mend},       {"chain", EffectKind::chain},
    {"medals", EffectKind::medals},   {"launch", EffectKind::launch},   {"beam", EffectKind::beam},
    {"arc", EffectKind::arc},         {"jam", EffectKind::jam},         {"turn", EffectKind::turn},
    {"consort", EffectKind::consort}, {"safe", EffectKind::safe},       {"rescue", EffectKind::rescue},
    {"revenge", EffectKind::revenge}, {"promote", EffectKind::promote}, {"dismiss", EffectKind::dismiss},
    {"gun", EffectKind::gun},         {"life", EffectKind::life},       {"recruit", EffectKind::recruit},
    {"reroll", EffectKind::reroll},   {"offer", EffectKind::offer},     {"forget", EffectKind::forget},
}};

// Some of the rest need hulls that have yet to be read, and some an Expedition.
constexpr EffectKind last_effect_of_hulls = EffectKind::turn;

// A number is added. A table can also multiply, and share the change with the whole fleet.
void read_modifier(Loader& loader, const ConfigValue& value, const StatKey& key, Perks& perks, PerkOwner owner) {
    const auto amount = [&](const ConfigValue& number) {
        return key.whole ? static_cast<float>(number.as_integer(key.range)) : number.as_number(key.range);
    };
    Modifier modifier;
    bool shared = key.stat >= Stat::reach;
    if (value.type == ConfigValue::Type::table) {
        TableReader fields(value);
        fields.maybe("add", [&](const ConfigValue& number) { modifier.add = amount(number); });
        modifier.times = fields.number("times", {0, 100}, 1);
        if (!shared && owner < PerkOwner::boon) shared = fields.flag("fleet");
        fields.done();
    } else {
        modifier.add = amount(value);
    }
    // A boon is no ship's, so it has nobody to share with.
    shared = shared && owner < PerkOwner::boon;
    (shared ? perks.shared : perks.own)[key.stat].stack(modifier);
    if (shared) loader.definitions.shared_stats.set(static_cast<std::size_t>(key.stat));
}

void read_reach(TableReader& fields, Trigger& trigger) {
    const bool hurts = trigger.effect != EffectKind::clear && trigger.effect != EffectKind::turn;
    if (hurts) trigger.amount = fields.integer("amount", {1, 60'000});
    trigger.radius = fields.number("radius", ranges::radius);
    if (trigger.effect == EffectKind::beam) trigger.there = fields.flag("there");
    if (trigger.effect == EffectKind::arc) trigger.count = fields.integer("count", {1, 16}, 1);
}

void read_reinforcement(const Loader& loader, TableReader& fields, Trigger& trigger) {
    constexpr std::array<std::pair<std::string_view, ConsortStation>, 3> stations{
        {{"side", ConsortStation::side}, {"flock", ConsortStation::flock}, {"tow", ConsortStation::tow}}};
    trigger.count = fields.integer("count", {1, 8}, 1);
    if (trigger.effect == EffectKind::consort)
        trigger.station = fields.choice<ConsortStation>("station", stations, ConsortStation::side);
    if (trigger.effect == EffectKind::recruit)
        fields.maybe("rank", [&](const ConfigValue& word) { trigger.rank = read_rank(word); });
    if (fields.find("hull"))
        trigger.hull = fields.need("hull", [&](const ConfigValue& name) { return promisable_hull(loader, name); });
}

// It takes the effects up to `last`. A consort with no hull is another of the one that its cause was about.
Trigger read_effect(Loader& loader, TableReader& fields, EffectKind last, bool about_a_hull = false) {
    const auto words = std::span(effect_words).first(static_cast<std::size_t>(last) + 1);
    Trigger trigger{.effect = fields.get("effect").as_choice<EffectKind>(words)};
    const auto weapon_for = [&](Side side) {
        return fields.need("weapon", [&](const ConfigValue& table) { return read_weapon(loader, table, side); });
    };
    switch (trigger.effect) {
        case EffectKind::volley:
            trigger.weapon = weapon_for(Side::friendly);
            trigger.there = fields.flag("there");
            break;
        case EffectKind::revenge: trigger.weapon = weapon_for(Side::hostile); break;
        case EffectKind::launch:
            trigger.hull = fields.need("hull", [&](const ConfigValue& name) {
                return last == last_effect_of_hulls ? loader.hull(name) : promisable_hull(loader, name);
            });
            break;
        case EffectKind::blast:
        case EffectKind::clear:
        case EffectKind::beam:
        case EffectKind::arc:
        case EffectKind::jam:
        case EffectKind::turn: read_reach(fields, trigger); break;
        case EffectKind::consort:
        case EffectKind::recruit: read_reinforcement(loader, fields, trigger); break;
        case EffectKind::safe:
        case EffectKind::rescue: trigger.amount = fields.integer("amount", {1, 600}); break;
        case EffectKind::gun:
        case EffectKind::life: trigger.amount = fields.integer("amount", {-10, 10}); break;
        default: trigger.amount = fields.integer("amount", {1, 100});
    }
    if (trigger.effect == EffectKind::consort && !about_a_hull) fields.get("hull");
    if (trigger.effect == EffectKind::dismiss) trigger.best = fields.flag("best");
    if (trigger.effect == EffectKind::offer) trigger.best = fields.flag("rare");
    return trigger;
}

Trigger read_trigger(Loader& loader, TableReader& fields, TriggerCause cause, PerkOwner owner) {
    const int every = fields.integer("every", ranges::some_ticks, 1);
    const bool about_a_hull = cause == TriggerCause::turn || cause == TriggerCause::kill || cause == TriggerCause::loss;
    Trigger trigger =
        read_effect(loader, fields, owner >= PerkOwner::boon ? EffectKind::reroll : last_effect_of_hulls, about_a_hull);
    trigger.cause = cause;
    trigger.every = every;
    const bool invulnerable =
        cause == TriggerCause::sacrifice || cause == TriggerCause::cash || cause == TriggerCause::struck;
    if (invulnerable && trigger.effect == EffectKind::charge) {
        loader.warn(fields.get("effect").where,
                    "'charge' gives nothing while the flagship is invulnerable, as it is after a sacrifice or a hit");
    }
    if (owner == PerkOwner::boon) {
        trigger.rest = fields.integer("rest", ranges::ticks, 0);
        trigger.with_fire = fields.flag("with_fire");
    }
    return trigger;
}

// Adds a table to what the ranks below have.
void read_perks(Loader& loader, const ConfigValue& table, Perks& perks, PerkOwner owner) {
    TableReader fields(table);
    read_perk_keys(loader, fields, perks, owner);
    fields.done();
}

}  // namespace

void read_perk_keys(Loader& loader, TableReader& fields, Perks& perks, PerkOwner owner) {
    for (const StatKey& key : stat_keys)
        fields.maybe(key.key, [&](const ConfigValue& value) { read_modifier(loader, value, key, perks, owner); });
    if (perks.own[Stat::pulse].add > 0 && perks.own[Stat::pulse_every].add == 0 && fields.sound())
        fields.integer("pulse_every", ranges::some_ticks);
    for (const auto& key : std::span(trigger_keys).first(owner == PerkOwner::rules ? 0 : trigger_keys.size())) {
        fields.maybe(key.first, [&](const ConfigValue& value) {
            if (perks.triggers.size() == Perks::most_triggers && owner != PerkOwner::boon)
                value.fail(fmt::format(
                    fmt::runtime(owner == PerkOwner::hull ? "a hull may have at most {} triggers over all its ranks"
                                                          : "a pickup may have at most {} triggers"),
                    Perks::most_triggers));
            perks.triggers.push_back(
                read_table(value, [&](TableReader& own) { return read_trigger(loader, own, key.second, owner); }));
        });
    }
}

Trigger read_effect_at_once(Loader& loader, const ConfigValue& table) {
    return read_table(table, [&](TableReader& fields) { return read_effect(loader, fields, EffectKind::forget); });
}

const HullKind* promisable_hull(const Loader& loader, const ConfigValue& name) {
    const HullKind* hull = loader.hull(name);
    if (can_be_promised(*hull)) return hull;
    if (!loader.broken_hulls.contains(hull)) {
        loader.warn(name.where,
                    fmt::format("'{}' is left out: it needs [friendly], and a hostile controller other than 'patrol'",
                                name.text));
    }
    return nullptr;
}

Rank read_rank(const ConfigValue& word) {
    std::array<std::pair<std::string_view, Rank>, all_ranks.size()> words;
    std::ranges::transform(all_ranks, words.begin(), [](Rank rank) { return std::pair(word_for(rank), rank); });
    return word.as_choice<Rank>(words);
}

std::optional<RankedPerks> read_ranked_perks(Loader& loader, TableReader& fields, PerkOwner owner) {
    RankedPerks ranked;
    Perks so_far;
    bool any = false;
    for (const Rank rank : all_ranks) {
        if (rank != Rank::recruit || owner == PerkOwner::hull) {
            fields.maybe(rank == Rank::recruit ? "perks" : word_for(rank), [&](const ConfigValue& table) {
                any = true;
                read_perks(loader, table, so_far, owner);
            });
        }
        ranked.by_rank[static_cast<std::size_t>(rank)] = so_far;
    }
    return any ? std::optional(ranked) : std::nullopt;
}

}  // namespace turncoat
