#include "profile/score_format.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "core/text.hpp"
#include "profile/stored_field.hpp"

namespace turncoat {
namespace {

ScoreTableKey read_key(const StoredField& table) {
    return {.mode = table.text("mode"),
            .difficulty = table.text("difficulty"),
            .ship = table.text("ship"),
            .mod = table.child("mod").value_or(std::string()),
            .players = table.child("players").value_or(1)};
}

Score read_score(const StoredField& score) {
    return {.points = score.get<std::int64_t>("points", "a whole number"),
            .stage = score.get<int>("stage", "a whole number"),
            .cleared = score.flag("cleared"),
            .turned = score.get<int>("turned", "a whole number"),
            .ticks = score.get<std::int64_t>("ticks", "a whole number"),
            .date = score.text("date"),
            .assisted = score.child("assisted").value_or(false),
            .replay = score.child("replay").value_or(std::string()),
            .name = score.child("name").value_or(std::string())};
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

// toml++ would write the fields in alphabetical order, one a line. A score a line reads like the table that it is.
std::string write_scores(const ScoreTables& tables) {
    std::string text;
    for (const auto& [key, scores] : tables) {
        if (!text.empty()) text += '\n';
        text += fmt::format("[[table]]\nmode = {}\ndifficulty = {}\nship = {}\n", toml_string(key.mode),
                            toml_string(key.difficulty), toml_string(key.ship));
        if (!key.mod.empty()) text += "mod = " + toml_string(key.mod) + "\n";
        if (key.players != 1) text += fmt::format("players = {}\n", key.players);
        text += "scores = [\n";
        for (const Score& score : scores) {
            text += fmt::format("    {{ points = {}, stage = {}, cleared = {}, turned = {}, ticks = {}, date = {}",
                                score.points, score.stage, score.cleared, score.turned, score.ticks,
                                toml_string(score.date));
            if (!score.name.empty()) text += ", name = " + toml_string(score.name);
            if (score.assisted) text += ", assisted = true";
            if (!score.replay.empty()) text += ", replay = " + toml_string(score.replay);
            text += " },\n";
        }
        text += "]\n";
    }
    return text;
}

}  // namespace turncoat
