#include "session/records.hpp"

#include <algorithm>

#include "profile/daily.hpp"
#include "session/player_files.hpp"

namespace turncoat {

Score score_of(const Recording& recording, const std::string& name) {
    const World& world = recording.world();
    // A secret stage lies beyond the clear, and takes nothing away from it.
    const bool beyond = world.stage.plan().secret > 0 && world.stage.segments_done() > 0;
    return {.points = RunSummary::of(world).best(),
            .stage = world.stage.number(),
            .cleared = beyond || (world.result == Result::cleared && world.stats.continues == 0),
            .turned = world.stats.turned,
            .ticks = world.tick(),
            .date = world.mode().daily_seed ? day_of(world.run().seed) : today(),
            .assisted = recording.header().assisted,
            .name = name};
}

int ruleset_of(const Mode& mode, const Rules& rules) {
    return mode.grid ? 1 : rules.score.ruleset;
}

ScoreTableKey table_of(const ContentAndSaves& context, const Run& run) {
    const HullKind* partner = run.players > 1 ? run.second_flagship : run.flagship;
    const auto [first, second] = std::minmax(run.flagship->name, partner->name);
    return {.mode = run.mode->name,
            .difficulty = run.mode->has_difficulty ? run.difficulty->name : RunOptions().difficulty,
            .ship = first,
            .mod = context.records(),
            .players = run.players,
            .ruleset = ruleset_of(*run.mode, context.content.gameplay.definitions->rules),
            .second_ship = second == first ? "" : second};
}

std::int64_t best_score(const ContentAndSaves& context, const Run& run) {
    return context.player ? context.player->scores.best(table_of(context, run)) : 0;
}

std::int64_t best_score(const ContentAndSaves& context, const World& world) {
    ScoreTableKey table = table_of(context, world.run());
    table.ruleset = ruleset_of(world.mode(), world.rules());
    return context.player ? context.player->scores.best(table) : 0;
}

bool is_installed(const ReplayHeader& header, const Content& content) {
    return header.gameplay_fingerprint == fingerprint(*content.gameplay.sources);
}

bool is_players_own(const Recording& recording, const Content& content) {
    return recording.header().pilot.empty() && !recording.taken_over() &&
           (recording.resumed() || is_installed(recording.header(), content));
}

}  // namespace turncoat
