// The tables of modifiers and triggers: a hull's [perks], [veteran] and [ace], and those of the rules' [promotion].
#include <fmt/format.h>

#include "content/gameplay/loader.hpp"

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
    {"reach", Stat::reach, either_way},
    {"turn_price", Stat::turn_price, {-1000, 0}},
    {"multiplier", Stat::multiplier, {0, 10}, true},
    {"cools", Stat::cools, {0, 32}},
    {"chain_time", Stat::chain_time, {-10'000, 10'000}},
}};

constexpr std::array<std::pair<std::string_view, TriggerCause>, 8> trigger_keys{{
    {"on_tick", TriggerCause::tick},
    {"on_volley", TriggerCause::volley},
    {"on_hit", TriggerCause::hit},
    {"on_kill", TriggerCause::kill},
    {"on_turn", TriggerCause::turn},
    {"on_graze", TriggerCause::graze},
    {"on_sacrifice", TriggerCause::sacrifice},
    {"on_promotion", TriggerCause::promotion},
}};

constexpr std::array<std::pair<std::string_view, EffectKind>, 8> effect_words{{
    {"volley", EffectKind::volley},
    {"blast", EffectKind::blast},
    {"clear", EffectKind::clear},
    {"charge", EffectKind::charge},
    {"mend", EffectKind::mend},
    {"chain", EffectKind::chain},
    {"medals", EffectKind::medals},
    {"launch", EffectKind::launch},
}};

// A number is added. A table can also multiply, and share the change with the whole fleet.
void read_modifier(Loader& loader, const ConfigValue& value, const StatKey& key, Perks& perks) {
    const auto amount = [&](const ConfigValue& number) {
        return key.whole ? static_cast<float>(number.as_integer(key.range)) : number.as_number(key.range);
    };
    Modifier modifier;
    bool shared = key.stat >= Stat::reach;
    if (value.type == ConfigValue::Type::table) {
        TableReader fields(value);
        fields.maybe("add", [&](const ConfigValue& number) { modifier.add = amount(number); });
        modifier.times = fields.number("times", {0, 100}, 1);
        if (!shared) shared = fields.flag("fleet");
        fields.done();
    } else {
        modifier.add = amount(value);
    }
    (shared ? perks.shared : perks.own)[key.stat].stack(modifier);
    if (shared) loader.definitions.shared_stats.set(static_cast<std::size_t>(key.stat));
}

Trigger read_trigger(Loader& loader, TableReader& fields, TriggerCause cause) {
    Trigger trigger{.cause = cause,
                    .every = fields.integer("every", ranges::some_ticks, 1),
                    .effect = fields.get("effect").as_choice<EffectKind>(effect_words)};
    switch (trigger.effect) {
        case EffectKind::volley:
            trigger.weapon = fields.need(
                "weapon", [&](const ConfigValue& table) { return read_weapon(loader, table, Side::friendly); });
            break;
        case EffectKind::launch:
            trigger.hull = fields.need("hull", [&](const ConfigValue& name) { return loader.hull(name); });
            break;
        case EffectKind::blast: trigger.amount = fields.integer("amount", {1, 60'000}); [[fallthrough]];
        case EffectKind::clear: trigger.radius = fields.number("radius", ranges::radius); break;
        default: trigger.amount = fields.integer("amount", {1, 100});
    }
    return trigger;
}

// Adds a table to what the ranks below have.
void read_perks(Loader& loader, const ConfigValue& table, Perks& perks, bool takes_triggers) {
    TableReader fields(table);
    for (const StatKey& key : stat_keys)
        fields.maybe(key.key, [&](const ConfigValue& value) { read_modifier(loader, value, key, perks); });
    if (perks.own[Stat::pulse].add > 0 && perks.own[Stat::pulse_every].add == 0 && fields.sound())
        fields.integer("pulse_every", ranges::some_ticks);

    for (const auto& key : std::span(trigger_keys).first(takes_triggers ? trigger_keys.size() : 0)) {
        fields.maybe(key.first, [&](const ConfigValue& value) {
            if (perks.triggers.size() == Perks::most_triggers)
                value.fail(fmt::format("a hull may have at most {} triggers over all its ranks", Perks::most_triggers));
            perks.triggers.push_back(
                read_table(value, [&](TableReader& own) { return read_trigger(loader, own, key.second); }));
        });
    }
    fields.done();
}

}  // namespace

std::optional<RankedPerks> read_ranked_perks(Loader& loader, TableReader& fields, PerkOwner owner) {
    RankedPerks ranked;
    Perks so_far;
    bool any = false;
    for (const Rank rank : all_ranks) {
        if (rank != Rank::recruit || owner == PerkOwner::hull) {
            fields.maybe(rank == Rank::recruit ? "perks" : word_for(rank), [&](const ConfigValue& table) {
                any = true;
                read_perks(loader, table, so_far, owner == PerkOwner::hull);
            });
        }
        ranked.by_rank[static_cast<std::size_t>(rank)] = so_far;
    }
    return any ? std::optional(ranked) : std::nullopt;
}

}  // namespace turncoat
