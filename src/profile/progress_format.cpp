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
    return {.stage = table.get<int>("stage", "a whole number"),
            .difficulty = table.text("difficulty"),
            .ship = table.text("ship"),
            .players = table.get<int>("players", "a whole number"),
            .second_ship = table.child("second_ship") ? table.text("second_ship") : "",
            .bosses_turned = table.child("bosses_turned") ? table.get<int>("bosses_turned", "a whole number") : 0};
}

Progress read_game(const StoredField& game) {
    Progress progress{.tutorial_offered = game.flag("tutorial_offered"), .tutorial_done = game.flag("tutorial_done")};
    if (const toml::node* checkpoint = game.child("checkpoint").node()) {
        progress.checkpoint = read_checkpoint({checkpoint, game.file});
    }
    for (const StoredField& stage : game.list("stages")) {
        if (!stage.node->is_string()) stage.reject("stages", "a list of names in quotes");
        progress.stages.insert(stage.node->value_or(std::string()));
    }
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
        const std::string mod = game.child("mod") ? game.text("mod") : "";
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
