#include "content/validate/string_checks.hpp"

#include <set>

#include "content/mods/mod_layout.hpp"
#include "content/parse/merge.hpp"
#include "content/text/languages.hpp"
#include "content/text/strings.hpp"
#include "content/validate/translation_checks.hpp"

namespace turncoat {
namespace {

// All that an entry of a table such as [hulls] or [story] can be named after.
std::set<std::string> names_of_things(const Vfs& files, const Definitions& definitions) {
    std::set<std::string> names{std::to_string(definitions.rules.score.ruleset)};
    const auto add = [&names](const auto&... lists) {
        (std::ranges::for_each(lists, [&names](const auto& thing) { names.insert(thing.name); }), ...);
    };
    const ExpeditionRules& expedition = definitions.expedition;
    add(definitions.hulls, definitions.bullets, definitions.pickups, definitions.stages, definitions.modes,
        definitions.difficulties, expedition.upgrades, expedition.classes, expedition.twists, expedition.signals,
        expedition.tiers, expedition.fleets, expedition.feats);
    for (const HullKind& hull : definitions.hulls) add(hull.attacks);
    for (const Mode& mode : definitions.modes) add(mode.endings);
    for (const ShipClass& ship_class : expedition.classes) add(ship_class.bonuses);
    for (const Signal& signal : expedition.signals) add(signal.replies);
    for (const StageDef& stage : definitions.stages) {
        add(stage.lessons, stage.radio);
        for (const RadioCue& cue : stage.radio) names.insert(cue.speaker);
    }
    // A stage that no mode plays has been warned of already.
    for (const std::string& path : files.list("stages", ".tmx")) names.insert(stem_of(path));
    for (const std::string& path : files.list("music", ".ogg")) names.insert(stem_of(path));
    return names;
}

}  // namespace

void check_mod_strings(const Vfs& files, const Definitions& definitions, Diagnostics& diagnostics) {
    const Vfs mod = files.layers().back();
    Strings known(files.layers().front());
    std::set<std::string> tables{std::string(radio_table)};
    for (const std::string& key : known.keys()) tables.insert(key.substr(0, key.find('.')));
    const std::set<std::string> names = names_of_things(files, definitions);
    std::string maps;
    for (const char* suffix : {".tmx", ".tsx", ".tx"}) {
        for (const std::string& path : mod.list("", suffix)) maps += mod.read(path);
    }

    for_each_string(read_merged(mod, strings_path).table, [&](const std::string& key, const ConfigValue& entry) {
        const std::size_t dot = key.find('.');
        const bool by_name = tables.contains(key.substr(0, dot)) && names.contains(key.substr(dot + 1));
        const bool on_a_screen = maps.find('"' + key + '"') != std::string::npos;
        if (known.has(key) || (!by_name && !on_a_screen)) check_string(key, entry, known, diagnostics);
    });
}

}  // namespace turncoat
