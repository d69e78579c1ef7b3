// Progress as TOML, and back.
#include "profile/progress.hpp"

#include <fmt/format.h>

#include "core/toml_writer.hpp"
#include "profile/stored_field.hpp"

namespace turncoat {
namespace {

// Far more than a lifetime's play, and far less than would overflow when it is added to.
constexpr std::int64_t greatest_count = 1'000'000'000'000;

std::int64_t read_count(const StoredField& table, std::string_view name) {
    const std::string expected = fmt::format("a whole number from 0 to {}", greatest_count);
    const auto count = table.get<std::int64_t>(name, expected);
    if (count < 0 || count > greatest_count) table.reject(name, expected);
    return count;
}

Checkpoint read_checkpoint(const StoredField& table) {
    return {.stage = table.number("stage"),
            .difficulty = table.text("difficulty"),
            .ship = table.text("ship"),
            .players = table.number("players"),
            .second_ship = table.optional_text("second_ship"),
            .bosses_turned = table.child("bosses_turned") ? table.number("bosses_turned") : 0};
}

template <class Names>
Names read_names(const StoredField& table, std::string_view key) {
    Names names;
    for (const StoredField& name : table.list(key)) {
        if (!name.node->is_string()) name.reject(key, "a list of names in quotes");
        names.insert(names.end(), name.node->value_or(std::string()));
    }
    return names;
}

ExpeditionRecord read_expedition(const StoredField& run) {
    return {.date = run.text("date"),
            .seed = run.text("seed"),
            .tier = read_count(run, "tier"),
            .difficulty = run.text("difficulty"),
            .ship = run.text("ship"),
            .won = run.flag("won"),
            .stop = read_count(run, "stop"),
            .score = run.large_number("score"),
            .fleet = read_names<std::vector<std::string>>(run, "fleet"),
            .upgrades = read_names<std::vector<std::string>>(run, "upgrades")};
}

void write_expeditions(toml::table& game, const Progress& progress) {
    if (!progress.feats.empty()) game.insert("feats", toml_array(progress.feats));
    if (!progress.upgrades.empty()) game.insert("upgrades", toml_array(progress.upgrades));
    if (!progress.signals.empty()) game.insert("signals", toml_array(progress.signals));
    toml::array runs;
    for (const ExpeditionRecord& run : progress.expeditions) {
        runs.push_back(inline_table(toml::table{{"date", run.date},
                                                {"seed", run.seed},
                                                {"tier", run.tier},
                                                {"difficulty", run.difficulty},
                                                {"ship", run.ship},
                                                {"won", run.won},
                                                {"stop", run.stop},
                                                {"score", run.score},
                                                {"fleet", toml_array(run.fleet)},
                                                {"upgrades", toml_array(run.upgrades)}}));
    }
    if (!runs.empty()) game.insert("expeditions", runs);
}

Progress read_game(const StoredField& game) {
    Progress progress{.tutorial_offered = game.flag("tutorial_offered"), .tutorial_done = game.flag("tutorial_done")};
    if (const toml::node* checkpoint = game.child("checkpoint").node()) {
        progress.checkpoint = read_checkpoint({checkpoint, game.file});
    }
    progress.stages = read_names<std::set<std::string>>(game, "stages");
    progress.feats = read_names<std::set<std::string>>(game, "feats");
    progress.upgrades = read_names<std::set<std::string>>(game, "upgrades");
    progress.signals = read_names<std::set<std::string>>(game, "signals");
    for (const StoredField& run : game.list("expeditions")) progress.expeditions.push_back(read_expedition(run));
    for (const StoredField& hull : game.list("turned")) progress.turned[hull.text("hull")] = read_count(hull, "count");
    for (const StoredField& attack : game.list("attacks")) {
        const AttackKey key{attack.text("attack"), attack.text("difficulty")};
        progress.attacks[key] = {.tries = read_count(attack, "tries"),
                                 .clears = read_count(attack, "clears"),
                                 .best_ticks = read_count(attack, "best_ticks")};
    }
    return progress;
}

toml::table write_game(const std::string& mod, const Progress& progress) {
    toml::array turned;
    for (const auto& [hull, count] : progress.turned)
        turned.push_back(inline_table(toml::table{{"hull", hull}, {"count", count}}));
    toml::array attacks;
    for (const auto& [key, record] : progress.attacks) {
        const toml::table row{{"attack", key.attack},
                              {"difficulty", key.difficulty},
                              {"tries", record.tries},
                              {"clears", record.clears},
                              {"best_ticks", record.best_ticks}};
        attacks.push_back(inline_table(row));
    }
    toml::table game{{"tutorial_offered", progress.tutorial_offered},
                     {"tutorial_done", progress.tutorial_done},
                     {"stages", toml_array(progress.stages)},
                     {"turned", turned},
                     {"attacks", attacks}};
    if (!mod.empty()) game.insert("mod", mod);
    write_expeditions(game, progress);
    if (const std::optional<Checkpoint>& at = progress.checkpoint) {
        toml::table row{
            {"stage", at->stage}, {"difficulty", at->difficulty}, {"ship", at->ship}, {"players", at->players}};
        if (!at->second_ship.empty()) row.insert("second_ship", at->second_ship);
        if (at->bosses_turned > 0) row.insert("bosses_turned", at->bosses_turned);
        game.insert("checkpoint", inline_table(row));
    }
    return game;
}

}  // namespace

ProgressByMod read_progress(std::string_view text, const std::string& file) {
    const toml::table root = toml::parse(text);
    ProgressByMod all;
    for (const StoredField& game : StoredField{&root, &file}.list("game")) {
        const std::string mod = game.optional_text("mod");
        if (!all.emplace(mod, read_game(game)).second) game.reject("mod", "different in each [[game]]");
    }
    return all;
}

std::string write_progress(const ProgressByMod& all) {
    toml::array games;
    for (const auto& [mod, progress] : all) games.push_back(write_game(mod, progress));
    return to_toml(toml::table{{"game", games}}) + '\n';
}

}  // namespace turncoat
