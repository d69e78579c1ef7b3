#include "scenes/records.hpp"

#include "content/mod.hpp"
#include "core/file.hpp"
#include "profile/daily.hpp"
#include "scenes/player_files.hpp"

namespace turncoat {

Score score_of(const Recording& recording, const std::string& name) {
    const World& world = recording.world();
    return {.points = best_of(world.tally),
            .stage = world.stage.number(),
            .cleared = world.result == Result::cleared && world.tally.continues == 0,
            .turned = world.tally.turned,
            .ticks = world.tick(),
            .date = world.mode().daily_seed ? day_of(world.run().seed) : today(),
            .assisted = recording.header().assisted,
            .name = name};
}

ScoreTableKey table_of(const Services& services, const Run& run) {
    return {run.mode->name, run.mode->has_difficulty ? run.difficulty->name : RunOptions().difficulty,
            run.flagship->name, services.mod ? services.mod->name : "", run.players};
}

std::int64_t best_score(const Services& services, const Run& run) {
    return services.player ? services.player->scores.best(table_of(services, run)) : 0;
}

std::int64_t best_of(const Tally& tally) {
    return std::max(tally.score, tally.forfeited);
}

bool is_installed(const ReplayHeader& header, const Content& content) {
    return header.gameplay_fingerprint == fingerprint(*content.gameplay.sources);
}

std::string_view reason_in(std::string_view message, const std::filesystem::path& path) {
    if (const std::string file = to_utf8(path); message.starts_with(file)) message.remove_prefix(file.size());
    return message.substr(std::min(message.find_first_not_of(":/ "), message.size()));
}

void show_trouble(Trouble trouble, Screen& screen) {
    screen["trouble"].show_only(word_for(trouble));
}

void show_trouble(const Services& services, Screen& screen) {
    show_trouble(services.player ? services.player->scores.trouble() : Trouble::none, screen);
}

}  // namespace turncoat
