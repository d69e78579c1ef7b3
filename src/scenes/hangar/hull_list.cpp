#include "scenes/hangar/hull_list.hpp"

#include <algorithm>
#include <tuple>

#include "view/preload_list.hpp"

namespace turncoat {
namespace {

class Roster {
public:
    explicit Roster(const Definitions& definitions) : definitions_(&definitions) {}

    void add(const Mode& mode) {
        if (mode.order != Order::stages) return;
        const Run run(*definitions_, {.mode = mode.name});
        for (int number = 0; const std::optional<Leg> leg = leg_of(run, number); ++number) {
            const Cast cast = cast_of(run, *leg);
            if (!mode.tracks_progress) {
                met_.insert(cast.begin(), cast.end());
            } else {
                add(cast, mode.stages[leg->stage]);
            }
        }
    }

    void add(const Cast& cast, const StagePlan* stage) {
        const auto before = std::ssize(recruits);
        for (const HullKind* hull : cast) {
            if (hull->turnable() && met_.insert(hull).second) recruits.push_back({hull, stage});
        }
        std::ranges::sort(recruits.begin() + before, recruits.end(), {}, [](const Recruit& recruit) {
            return std::tie(recruit.hull->slots, recruit.hull->health, recruit.hull->name);
        });
    }

    std::vector<Recruit> recruits;

private:
    const Definitions* definitions_;
    Cast met_;
};

}  // namespace

std::vector<Recruit> roster_of(const Definitions& definitions) {
    Roster roster(definitions);
    if (const Mode* campaign = find_named(definitions.modes, RunOptions().mode)) roster.add(*campaign);
    // Modes that unlock nothing go last, so that a hull which they share with another is not lost.
    for (const bool tracked : {true, false}) {
        for (const Mode& mode : definitions.modes) {
            if (mode.tracks_progress == tracked) roster.add(mode);
        }
    }
    Cast all;
    for (const HullKind& hull : definitions.hulls) all.insert(&hull);
    roster.add(all, nullptr);
    return roster.recruits;
}

}  // namespace turncoat
