#include "session/records.hpp"

#include "content/mods/mod.hpp"
#include "profile/daily.hpp"
#include "session/player_files.hpp"

namespace turncoat {

Score score_of(const Recording& recording, const std::string& name) {
    const World& world = recording.world();
    return {.points = RunSummary::of(world).best(),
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

bool is_installed(const ReplayHeader& header, const Content& content) {
    return header.gameplay_fingerprint == fingerprint(*content.gameplay.sources);
}

bool is_players_own(const Recording& recording, const Content& content) {
    return recording.header().pilot.empty() && !recording.taken_over() && is_installed(recording.header(), content);
}

}  // namespace turncoat
