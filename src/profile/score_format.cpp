// The score tables as TOML, and back.
#include "profile/score.hpp"

#include <cstdint>

#include "core/toml_writer.hpp"
#include "profile/stored_field.hpp"

namespace turncoat {
namespace {

ScoreTableKey read_key(const StoredField& table) {
    return {.mode = table.text("mode"),
            .difficulty = table.text("difficulty"),
            .ship = table.text("ship"),
            .mod = table.child("mod").value_or(std::string()),
            .players = table.child("players").value_or(1),
            .ruleset = table.child("ruleset") ? table.number("ruleset") : 1,
            .second_ship = table.optional_text("second_ship")};
}

Score read_score(const StoredField& score) {
    return {.points = score.large_number("points"),
            .stage = score.number("stage"),
            .cleared = score.flag("cleared"),
            .turned = score.number("turned"),
            .ticks = score.large_number("ticks"),
            .date = score.text("date"),
            .assisted = score.child("assisted").value_or(false),
            .replay = score.child("replay").value_or(std::string()),
            .name = score.child("name").value_or(std::string())};
}

toml::table write_score(const Score& score) {
    toml::table row{{"points", score.points}, {"stage", score.stage}, {"cleared", score.cleared},
                    {"turned", score.turned}, {"ticks", score.ticks}, {"date", score.date}};
    if (!score.name.empty()) row.insert("name", score.name);
    if (score.assisted) row.insert("assisted", true);
    if (!score.replay.empty()) row.insert("replay", score.replay);
    return inline_table(row);
}

}  // namespace

ScoreTables read_scores(std::string_view text, const std::string& file) {
    const toml::table root = toml::parse(text);
    ScoreTables tables;
    for (const StoredField& table : StoredField{&root, &file}.list("table")) {
        std::vector<Score>& scores = tables[read_key(table)];
        for (const StoredField& score : table.list("scores")) scores.push_back(read_score(score));
    }
    return tables;
}

std::string write_scores(const ScoreTables& tables) {
    toml::array all;
    for (const auto& [key, scores] : tables) {
        toml::array rows;
        for (const Score& score : scores) rows.push_back(write_score(score));
        toml::table table{{"mode", key.mode}, {"difficulty", key.difficulty}, {"ship", key.ship}, {"scores", rows}};
        if (!key.mod.empty()) table.insert("mod", key.mod);
        if (key.players != 1) table.insert("players", key.players);
        if (key.ruleset != 1) table.insert("ruleset", key.ruleset);
        if (!key.second_ship.empty()) table.insert("second_ship", key.second_ship);
        all.push_back(table);
    }
    return to_toml(toml::table{{"table", all}}) + '\n';
}

}  // namespace turncoat
