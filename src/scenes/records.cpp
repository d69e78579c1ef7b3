#include "scenes/records.hpp"

#include "profile/scores.hpp"

namespace turncoat {
namespace {

std::string_view line_for(Trouble trouble) {
    switch (trouble) {
        case Trouble::none: break;
        case Trouble::restored_from_backup: return "restored";
        case Trouble::damaged: return "damaged";
        case Trouble::newer_version: return "newer";
        case Trouble::not_saved: return "not-saved";
    }
    return "none";
}

}  // namespace

ScoreTableKey table_of(const Run& run) {
    return {run.mode->name, run.mode->classic() ? RunOptions().difficulty : run.difficulty->name, run.flagship->name};
}

std::int64_t best_score(const Services& services, const Run& run) {
    return services.scores ? services.scores->best(table_of(run)) : 0;
}

std::optional<int> record(const Services& services, const World& world) {
    if (!services.scores || world.tally.score == 0) return std::nullopt;
    return services.scores->add(table_of(world.run()), {.points = world.tally.score,
                                                        .stage = world.stage.number(),
                                                        .cleared = world.result == Result::cleared,
                                                        .turned = world.tally.turned,
                                                        .ticks = world.tick(),
                                                        .date = today()});
}

std::string title_of(const Content& content, const Run& run) {
    if (run.mode->classic()) return content.title_of(*run.mode);
    return fill_blanks(content.strings["format.run"],
                       {{"mode", content.title_of(*run.mode)}, {"difficulty", content.title_of(*run.difficulty)}});
}

void show_trouble(const Services& services, Screen& screen) {
    screen["trouble"].show_only(line_for(services.scores ? services.scores->trouble() : Trouble::none));
}

}  // namespace turncoat
