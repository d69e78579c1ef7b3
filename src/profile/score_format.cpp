#include "profile/score_format.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <cstdint>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

/// A value in the file, with what it takes to say where it is wrong.
struct Field {
    const toml::node* node;
    const std::string* file;

    [[noreturn]] void reject(std::string_view name, std::string_view expected) const {
        throw Error({*file, static_cast<int>(node->source().begin.line)},
                    fmt::format("'{}' should be {}", name, expected));
    }

    toml::node_view<const toml::node> child(std::string_view name) const { return toml::node_view(node)[name]; }

    template <class T>
    T get(std::string_view name, std::string_view expected) const {
        const std::optional<T> value = child(name).template value<T>();
        if (!value) reject(name, expected);
        return *value;
    }

    std::vector<Field> list(std::string_view name) const {
        if (!child(name)) return {};
        if (!child(name).is_array()) reject(name, "a list");
        std::vector<Field> items;
        for (const toml::node& item : *child(name).as_array()) items.push_back({&item, file});
        return items;
    }
};

ScoreTableKey read_key(const Field& table) {
    return {.mode = table.get<std::string>("mode", "text"),
            .difficulty = table.get<std::string>("difficulty", "text"),
            .ship = table.get<std::string>("ship", "text"),
            .mod = table.child("mod").value_or(std::string())};
}

Score read_score(const Field& score) {
    return {.points = score.get<std::int64_t>("points", "a whole number"),
            .stage = score.get<int>("stage", "a whole number"),
            .cleared = score.get<bool>("cleared", "true or false"),
            .turned = score.get<int>("turned", "a whole number"),
            .ticks = score.get<std::int64_t>("ticks", "a whole number"),
            .date = score.get<std::string>("date", "text"),
            .assisted = score.child("assisted").value_or(false),
            .replay = score.child("replay").value_or(std::string())};
}

}  // namespace

ScoreTables read_scores(std::string_view text, const std::string& file) {
    const toml::table root = toml::parse(text);
    ScoreTables tables;
    for (const Field& table : Field{&root, &file}.list("table")) {
        std::vector<Score>& scores = tables[read_key(table)];
        for (const Field& score : table.list("scores")) scores.push_back(read_score(score));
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
        text += "scores = [\n";
        for (const Score& score : scores) {
            text += fmt::format("    {{ points = {}, stage = {}, cleared = {}, turned = {}, ticks = {}, date = {}",
                                score.points, score.stage, score.cleared, score.turned, score.ticks,
                                toml_string(score.date));
            if (score.assisted) text += ", assisted = true";
            if (!score.replay.empty()) text += ", replay = " + toml_string(score.replay);
            text += " },\n";
        }
        text += "]\n";
    }
    return text;
}

}  // namespace turncoat
