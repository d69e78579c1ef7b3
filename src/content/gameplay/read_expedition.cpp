// expedition.toml, and upgrades.toml with a table for each upgrade.
#include <fmt/format.h>

#include <algorithm>

#include "content/gameplay/read_boons.hpp"
#include "content/gameplay/read_perks.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::pair<std::string_view, StopKind>, 5> stop_words{{
    {"patrol", StopKind::patrol},
    {"convoy", StopKind::convoy},
    {"elite", StopKind::elite},
    {"dock", StopKind::dock},
    {"signal", StopKind::signal},
}};

constexpr std::array<std::pair<std::string_view, FeatTally>, 21> tally_words{{
    {"stops", FeatTally::stops},
    {"class_hulls", FeatTally::class_hulls},
    {"classes", FeatTally::classes},
    {"full_classes", FeatTally::full_classes},
    {"promotions", FeatTally::promotions},
    {"turned", FeatTally::turned},
    {"kills", FeatTally::kills},
    {"grazes", FeatTally::grazes},
    {"best_cash", FeatTally::best_cash},
    {"score", FeatTally::score},
    {"bosses_turned", FeatTally::bosses_turned},
    {"aces", FeatTally::aces},
    {"hulls", FeatTally::hulls},
    {"upgrades", FeatTally::upgrades},
    {"drawbacks", FeatTally::drawbacks},
    {"elites", FeatTally::elites},
    {"signals", FeatTally::signals},
    {"lives", FeatTally::lives},
    {"tier", FeatTally::tier},
    {"hulls_found", FeatTally::hulls_found},
    {"ever_turned", FeatTally::ever_turned},
}};

class ExpeditionReader {
public:
    explicit ExpeditionReader(Loader& loader) : loader_(loader), rules_(loader.definitions.expedition) {}

    void read(const ConfigValue& file) {
        TableReader fields(file);
        read_numbers(fields);
        name_classes(fields);
        for_each_table(fields, "classes", &ExpeditionReader::read_class);
        const MergedToml upgrades = loader_.merged_toml("upgrades.toml");
        for (const ConfigValue& table : upgrades.table.items) read_one(table, &ExpeditionReader::read_upgrade);
        for_each_table(fields, "places", &ExpeditionReader::read_place);
        enlist_hulls();
        fields.each("act", [&](const ConfigValue& table) { read_one(table, &ExpeditionReader::read_act); });
        for_each_table(fields, "twists", &ExpeditionReader::read_twist);
        for_each_table(fields, "signals", &ExpeditionReader::read_signal);
        for_each_table(fields, "tiers", &ExpeditionReader::read_tier);
        for_each_table(fields, "fleets", &ExpeditionReader::read_fleet);
        for_each_table(fields, "feats", &ExpeditionReader::read_feat);
        fields.done();
        if (fields.sound() && (rules_.acts.empty() || rules_.tiers.empty() || rules_.fleets.empty()))
            file.fail("needs at least one [[act]], one of [tiers] and one of [fleets]");
    }

private:
    using ReadTable = void (ExpeditionReader::*)(TableReader& fields, const ConfigValue& table);

    void read_one(const ConfigValue& table, ReadTable read_fields) {
        try_collect(loader_.diagnostics, [&] {
            TableReader fields(table);
            (this->*read_fields)(fields, table);
            fields.done();
        });
    }

    void for_each_table(TableReader& fields, std::string_view key, ReadTable read_fields) {
        fields.maybe(key, [&](const ConfigValue& all) {
            for (const ConfigValue& table : all.as_table()) read_one(table, read_fields);
        });
    }

    void read_numbers(TableReader& fields) {
        constexpr Range length{0, 36'000};
        rules_.patrol_ticks = fields.integer("patrol", length);
        rules_.convoy_ticks = fields.integer("convoy", length);
        rules_.ticks_before_midboss = fields.integer("before_midboss", length);
        rules_.elite_pace = fields.number("elite_pace", {0.1, 10});
        rules_.wave_bullets = fields.number("wave_bullets", {0.1, 1}, 1);
        fields.maybe("bullets_a_second",
                     [&](const ConfigValue& share) { rules_.bullets_a_second = share.as_number({0.01, 1}); });
        fields.maybe("inbound_bullets",
                     [&](const ConfigValue& share) { rules_.inbound_bullets = share.as_number({0.01, 1}); });
        rules_.lives_from_score = fields.flag("lives_from_score");
        rules_.truce = fields.integer("truce", length);
        rules_.promised_hulls = fields.integer("promised_hulls", {1, 3});
        rules_.small_health = fields.integer("small_health", ranges::points);
        rules_.offered = fields.integer("offered", {1, 8});
        rules_.cash_for_reroll = fields.integer("cash_for_reroll", ranges::points);
        rules_.repairs_below = fields.integer("repairs_below", {0, 99});
        rules_.most_full_classes = fields.integer("most_full_classes", {0, ShipClass::most});
        rules_.drop = fields.need("drop", [&](const ConfigValue& name) { return loader_.pickup(name); });
    }

    // First, since a bonus can be for any of them.
    void name_classes(TableReader& fields) {
        fields.maybe("classes", [&](const ConfigValue& all) {
            for (const ConfigValue& table : all.as_table()) {
                if (rules_.classes.size() == ShipClass::most)
                    table.fail(fmt::format("there may be at most {} classes", ShipClass::most));
                rules_.classes.push_back({.name = table.key});
            }
        });
    }

    void read_class(TableReader& fields, const ConfigValue& table) {
        const std::size_t index = class_named(loader_, table.key, table.where);
        fields.each("hulls", [&](const ConfigValue& name) {
            loader_.definitions.hulls[loader_.hull(name)->index].classes |= static_cast<std::uint8_t>(1U << index);
        });
        std::size_t level = 0;
        for (const std::string_view key : {"two", "four"}) {
            rules_.classes[index].bonuses.at(level++) = read_table(fields.get(key), [&](TableReader& own) {
                return read_boon(loader_, own, fmt::format("{}-{}", table.key, key), Boon::Source::ship_class);
            });
        }
    }

    // A hull may name its own classes and places, so that mods which add one each need not replace the same list.
    void enlist_hulls() {
        for (const auto& joined : loader_.joined_classes) {
            try_collect(loader_.diagnostics, [&] {
                const std::size_t index = class_named(loader_, joined.second.as_text(), joined.second.where);
                joined.first->classes |= static_cast<std::uint8_t>(1U << index);
            });
        }
        for (const auto& joined : loader_.joined_places) {
            try_collect(loader_.diagnostics, [&] {
                ConfigValue name = joined.second;
                const auto place = std::ranges::find(rules_.places, name.as_text(), &Place::name);
                if (place == rules_.places.end()) name.fail(unknown("place", name.text, names_of(rules_.places)));
                name.text = joined.first->name;
                const HullKind* hull = promisable_hull(loader_, name);
                if (hull != nullptr && std::ranges::count(place->hulls, hull) == 0) place->hulls.push_back(hull);
            });
        }
    }

    void read_upgrade(TableReader& fields, const ConfigValue& table) {
        rules_.upgrades.push_back(read_boon(loader_, fields, table.key, Boon::Source::upgrade));
    }

    void read_twist(TableReader& fields, const ConfigValue& table) {
        rules_.twists.push_back(read_boon(loader_, fields, table.key, Boon::Source::twist));
    }

    void read_tier(TableReader& fields, const ConfigValue& table) {
        rules_.tiers.push_back(
            {table.key, read_boon(loader_, fields, table.key, Boon::Source::tier), fields.flag("twists")});
    }

    void read_signal(TableReader& fields, const ConfigValue& table) {
        constexpr std::size_t most_replies = 8;
        Signal& signal = rules_.signals.emplace_back(Signal{.name = table.key});
        if (table.items.size() > most_replies)
            table.fail(fmt::format("a signal may have at most {} replies", most_replies));
        for (const ConfigValue& reply : table.items) {
            fields.table(reply.key, [&](TableReader& own) {
                signal.replies.push_back(
                    read_boon(loader_, own, fmt::format("{}-{}", table.key, reply.key), Boon::Source::reply));
                return true;
            });
        }
    }

    void read_place(TableReader& fields, const ConfigValue& table) {
        Place place{.name = table.key,
                    .stage = stage_named(loader_, table.key, table.where),
                    .ground = fields.point("ground", {0, static_cast<double>(field.max.x)}, {field.min.x, field.max.x}),
                    .boss_health = fields.number("boss_health", {0.01, 100}, 1)};
        fields.each("acts", [&](const ConfigValue& act) { place.acts.push_back(act.as_integer({1, Act::most})); });
        fields.each("hulls", [&](const ConfigValue& name) {
            if (const HullKind* hull = promisable_hull(loader_, name)) place.hulls.push_back(hull);
        });
        rules_.places.push_back(std::move(place));
    }

    void read_act(TableReader& fields, const ConfigValue& table) {
        if (rules_.acts.size() == Act::most) table.fail(fmt::format("there may be at most {} acts", Act::most));
        Act& act = rules_.acts.emplace_back(Act{.toughness = fields.number("toughness", {0.1, 100}),
                                                .rise = fields.number("rise", {0, 100}, 0),
                                                .tempo = fields.number("tempo", {0.1, 10}, 1),

                                                .pace = fields.number("pace", {0.1, 10}, 1),
                                                .attacks = fields.integer("attacks", {0, 100}, 0),
                                                .elite_attacks = fields.integer("elite_attacks", {0, 100}, 0)});
        act.healing = fields.number("healing", {0.1, 10}, 1);
        fields.maybe("boss_speed", [&](const ConfigValue& speed) { act.boss_speed = speed.as_number({0.1, 10}); });
        fields.maybe("boss_tempo", [&](const ConfigValue& tempo) { act.boss_tempo = tempo.as_number({0.1, 10}); });
        const ConfigValue& rows = fields.get("rows");
        const auto too_few = [](const ConfigValue& row) { return row.as_list().size() < Act::lanes; };
        if (rows.as_list().size() != Act::rows || std::ranges::any_of(rows.items, too_few))
            rows.fail(fmt::format("'rows' must be {} lists, each of {} stops or more", Act::rows, Act::lanes));
        for (std::size_t row = 0; row < Act::rows; ++row) {
            for (const ConfigValue& word : rows.items[row].items)
                act.bags.at(row).push_back(word.as_choice<StopKind>(stop_words));
        }
        const auto comes_now = [&](const Place& place) {
            return std::ranges::count(place.acts, std::ssize(rules_.acts)) > 0;
        };
        if (std::ranges::none_of(rules_.places, comes_now))
            table.fail(fmt::format("no place has {} among its 'acts'", rules_.acts.size()));
    }

    void read_fleet(TableReader& fields, const ConfigValue& table) {
        StartingFleet& fleet = rules_.fleets.emplace_back(StartingFleet{.name = table.key});
        fields.each("allies", [&](const ConfigValue& name) {
            if (const HullKind* hull = promisable_hull(loader_, name)) fleet.allies.push_back({hull, hull->least_rank});
        });
    }

    void read_feat(TableReader& fields, const ConfigValue& table) {
        Feat feat{.name = table.key,
                  .tally = fields.get("counts").as_choice<FeatTally>(tally_words),
                  .at_least = fields.integer("at_least", ranges::points),
                  .won = fields.flag("won")};
        if (feat.tally == FeatTally::class_hulls)
            feat.ship_class = class_named(loader_, fields.get("class").as_text(), fields.get("class").where);
        const auto prize = [&](std::string_view key, Feat::Prize kind, const std::vector<std::string>& names) {
            fields.maybe(key, [&](const ConfigValue& name) {
                if (!feat.unlocks.empty()) name.fail("a feat unlocks one thing");
                if (std::ranges::count(names, name.as_text()) == 0) name.fail(unknown(key, name.text, names));
                feat.prize = kind;
                feat.unlocks = name.text;
            });
        };
        prize("upgrade", Feat::Prize::upgrade, names_of(rules_.upgrades));
        prize("fleet", Feat::Prize::fleet, names_of(rules_.fleets));
        prize("flagship", Feat::Prize::flagship, names_of(loader_.definitions.hulls));
        rules_.feats.push_back(std::move(feat));
    }

    Loader& loader_;
    ExpeditionRules& rules_;
};

}  // namespace

void read_expedition(Loader& loader) {
    // Its files name most of the hulls, so a mistake in one of those would be reported over and over.
    if (!loader.knows_every_kind) throw CascadedError();
    ExpeditionReader(loader).read(loader.merged_toml("expedition.toml").table);
    read_waves(loader);
}

}  // namespace turncoat
