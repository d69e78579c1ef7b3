#include "ui/display_names.hpp"

#include <array>

#include "core/encoding.hpp"

namespace turncoat {
namespace {

std::string_view look_up(const Content& content, std::string_view table, std::string_view name) {
    constexpr std::size_t most_letters = 16;
    const std::string* title = content.strings.find(table, name);
    return title ? *title : first_letters(name, most_letters);
}

std::string solo_title(const Content& content, const std::string& mode, const std::string& difficulty,
                       bool has_difficulty) {
    if (!has_difficulty) return std::string(look_up(content, "modes", mode));
    return fill_placeholders(
        content.strings["format.run"],
        {{"mode", look_up(content, "modes", mode)}, {"difficulty", look_up(content, "difficulties", difficulty)}});
}

std::string with_players(const Content& content, const std::string& run, int players) {
    return players > 1 ? fill_placeholders(content.strings["format.run-together"], {{"run", run}}) : run;
}

}  // namespace

std::string_view title_of(const Content& content, const HullKind& hull) {
    return look_up(content, "hulls", hull.name);
}

std::string_view title_of(const Content& content, const Attack& attack) {
    return look_up(content, "attacks", attack.name);
}

std::string_view title_of(const Content& content, const StageDef& stage) {
    return look_up(content, "stages", stage.name);
}

std::string_view title_of(const Content& content, const Mode& mode) {
    return look_up(content, "modes", mode.name);
}

std::string_view title_of(const Content& content, const Difficulty& difficulty) {
    return look_up(content, "difficulties", difficulty.name);
}

std::string_view title_of(const Content& content, Rank rank) {
    return look_up(content, "ranks", word_for(rank));
}

std::string flagships_title(const Content& content, std::string_view first, std::string_view second) {
    if (second.empty() || second == first) return std::string(look_up(content, "hulls", first));
    return fill_placeholders(content.strings["players.flagships"], {{"first", look_up(content, "hulls", first)},
                                                                    {"second", look_up(content, "hulls", second)}});
}

std::string flagships_title(const Content& content, const Run& run) {
    return flagships_title(content, run.flagship->name, run.players > 1 ? run.second_flagship->name : "");
}

std::string segment_title(const Content& content, std::string_view table, StageOrder order, int number) {
    constexpr std::array keys{"stage", "boss", "round", "stop"};
    return fill_placeholders(content.strings.at(table, keys.at(static_cast<std::size_t>(order))),
                             {{"value", std::to_string(number)}});
}

std::string_view note_on(const Content& content, std::string_view table, std::string_view name) {
    const std::string* note = content.strings.find(table, name);
    return note ? *note : std::string_view();
}

std::string_view place_of(const Content& content, const StageDef& stage) {
    return note_on(content, "places", stage.name);
}

std::string title_of(const Content& content, const Run& run) {
    return with_players(content, solo_title(content, run.mode->name, run.difficulty->name, run.mode->has_difficulty),
                        run.players);
}

std::string title_of(const Content& content, const RunOptions& options) {
    const Mode* installed = find_named(content.gameplay.definitions->modes, options.mode);
    const bool has_difficulty = installed == nullptr || installed->has_difficulty;
    return with_players(content, solo_title(content, options.mode, options.difficulty, has_difficulty),
                        options.players);
}

}  // namespace turncoat
