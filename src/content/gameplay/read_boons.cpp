#include "content/gameplay/read_boons.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/gameplay/read_perks.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::pair<std::string_view, Scope>, 6> scope_words{{
    {"all", Scope::all},
    {"flagship", Scope::flagship},
    {"allies", Scope::allies},
    {"recruits", Scope::recruits},
    {"ranked", Scope::ranked},
    {"heavy", Scope::heavy},
}};

constexpr std::array<std::pair<std::string_view, Condition>, 5> condition_words{{
    {"focused", Condition::focused},
    {"spread", Condition::spread},
    {"still", Condition::still},
    {"last_life", Condition::last_life},
    {"boss", Condition::boss},
}};

constexpr std::array<std::pair<std::string_view, Per>, 4> per_words{
    {{"empty_slot", Per::empty_slot}, {"ally", Per::ally}, {"hull", Per::hull}, {"chain", Per::chain}}};

constexpr std::array<std::pair<std::string_view, Recolour>, 6> livery_words{{
    {"gold", Recolour::gold},
    {"azure", Recolour::azure},
    {"flame", Recolour::flame},
    {"jade", Recolour::jade},
    {"citron", Recolour::citron},
    {"white", Recolour::white},
}};

constexpr std::array<std::pair<std::string_view, Rig>, 4> rig_words{
    {{"cannon", Rig::cannon}, {"keg", Rig::keg}, {"grapnel", Rig::grapnel}, {"hornets", Rig::hornets}}};

void read_scope(const Loader& loader, const ConfigValue& word, Bonus& bonus) {
    std::vector<std::string> words = names_of(loader.definitions.expedition.classes);
    for (const auto& [known, scope] : scope_words) {
        words.emplace_back(known);
        if (known != word.as_text()) continue;
        bonus.to = scope;
        return;
    }
    if (std::ranges::count(words, word.text) == 0) word.fail(unknown("to", word.text, words));
    bonus.to = Scope::of_class;
    bonus.ship_class = class_named(loader, word.as_text(), word.where);
}

Bonus read_bonus(Loader& loader, TableReader& fields) {
    Bonus bonus;
    fields.maybe("to", [&](const ConfigValue& word) { read_scope(loader, word, bonus); });
    bonus.when = fields.choice<Condition>("when", condition_words, Condition::always);
    bonus.per = fields.choice<Per>("per", per_words, Per::fleet);
    read_perk_keys(loader, fields, bonus.perks, PerkOwner::boon);
    for (auto i = static_cast<std::size_t>(Stat::reach); bonus.to != Scope::all && i < stat_count; ++i) {
        if (bonus.perks.own[static_cast<Stat>(i)] != Modifier{})
            fields.get("to").fail("a number of the whole fleet or of the enemy cannot have 'to'; put it under 'also'");
    }
    if (bonus.perks.own[Stat::slots] != Modifier{} && (bonus.when != Condition::always || bonus.per != Per::fleet))
        fields.get("slots").fail("'slots' cannot have 'when' or 'per'");
    return bonus;
}

}  // namespace

std::size_t class_named(const Loader& loader, const std::string& name, const Location& where) {
    const std::deque<ShipClass>& all = loader.definitions.expedition.classes;
    const auto found = std::ranges::find(all, name, &ShipClass::name);
    if (found == all.end()) throw Error(where, unknown("class", name, names_of(all)));
    return static_cast<std::size_t>(found - all.begin());
}

Boon read_boon(Loader& loader, TableReader& fields, std::string name, Boon::Source source) {
    Boon boon{.name = std::move(name), .source = source};
    boon.bonuses.push_back(read_bonus(loader, fields));
    fields.each("also", [&](const ConfigValue& table) {
        boon.bonuses.push_back(read_table(table, [&](TableReader& own) { return read_bonus(loader, own); }));
    });
    std::size_t triggers = 0;
    for (const Bonus& bonus : boon.bonuses) triggers += bonus.perks.triggers.size();
    if (triggers > Perks::most_triggers)
        throw Error(fields.where(), fmt::format("'{}' may have at most {} triggers", boon.name, Perks::most_triggers));

    if (source == Boon::Source::ship_class) {
        boon.formation = read_formation(loader, fields);
        boon.livery = fields.choice<Recolour>("livery", livery_words, Recolour::none);
        boon.rig = fields.choice<Rig>("rig", rig_words, Rig::none);
    }

    // The others come and go, and are never taken.
    if (source != Boon::Source::ship_class && source != Boon::Source::twist)
        fields.each("now",
                    [&](const ConfigValue& table) { boon.at_once.push_back(read_effect_at_once(loader, table)); });
    if (source == Boon::Source::upgrade || source == Boon::Source::reply)
        boon.worth = fields.number("worth", {-100, 100}, 1);
    if (source != Boon::Source::upgrade) return boon;
    boon.rare = fields.flag("rare");
    boon.drawback = fields.flag("drawback");
    fields.maybe("suits",
                 [&](const ConfigValue& word) { boon.suits = class_named(loader, word.as_text(), word.where); });
    return boon;
}

}  // namespace turncoat
