#include "session/records.hpp"

#include "content/mods/mod.hpp"
#include "profile/daily.hpp"
#include "session/player_files.hpp"

namespace turncoat {

Score score_of(const Recording& recording, const std::string& name) {
    const World& world = recording.world();
    return {.points = best_of(world.stats),
            .stage = world.stage.number(),
            .cleared = world.result == Result::cleared && world.stats.continues == 0,
            .turned = world.stats.turned,
            .ticks = world.tick(),
            .date = world.mode().daily_seed ? day_of(world.run().seed) : today(),
            .assisted = recording.header().assisted,
            .name = name};
}

ScoreTableKey table_of(const ContentAndSaves& context, const Run& run) {
    return {run.mode->name, run.mode->has_difficulty ? run.difficulty->name : RunOptions().difficulty,
            run.flagship->name, context.mod ? context.mod->name : "", run.players};
}

std::int64_t best_score(const ContentAndSaves& context, const Run& run) {
    return context.player ? context.player->scores.best(table_of(context, run)) : 0;
}

std::int64_t best_of(const RunStats& stats) {
    return std::max(stats.score, stats.forfeited);
}

bool is_installed(const ReplayHeader& header, const Content& content) {
    return header.gameplay_fingerprint == fingerprint(*content.gameplay.sources);
}

}  // namespace turncoat
