#include "scenes/hangar/hull_list.hpp"

#include <algorithm>
#include <tuple>

#include "view/preload_list.hpp"

namespace turncoat {
namespace {

class HullList {
public:
    explicit HullList(const Definitions& definitions) : definitions_(&definitions) {}

    void add(const Mode& mode) {
        if (mode.order != StageOrder::stages) return;
        const Run run(*definitions_, {.mode = mode.name});
        for (int number = 0; const std::optional<StageSegment> segment = segment_of(run, number); ++number) {
            const HullSet preload = hulls_in_segment(run, *segment);
            if (!mode.tracks_progress) {
                met_.insert(preload.begin(), preload.end());
            } else {
                add(preload, mode.stages[segment->stage]);
            }
        }
    }

    void add(const HullSet& preload, const StageDef* stage) {
        const auto before = std::ssize(recruits);
        for (const HullKind* hull : preload) {
            if (hull->turnable() && met_.insert(hull).second) recruits.push_back({hull, stage});
        }
        std::ranges::sort(recruits.begin() + before, recruits.end(), {}, [](const HullListEntry& recruit) {
            return std::tie(recruit.hull->least_rank, recruit.hull->slots, recruit.hull->health, recruit.hull->name);
        });
    }

    std::vector<HullListEntry> recruits;

private:
    const Definitions* definitions_;
    HullSet met_;
};

}  // namespace

std::vector<HullListEntry> hull_list(const Definitions& definitions) {
    HullList roster(definitions);
    if (const Mode* campaign = find_named(definitions.modes, RunOptions().mode)) roster.add(*campaign);
    // Modes that unlock nothing go last, so that a hull which they share with another is not lost.
    for (const bool tracked : {true, false}) {
        for (const Mode& mode : definitions.modes) {
            if (mode.tracks_progress == tracked) roster.add(mode);
        }
    }
    HullSet all;
    for (const HullKind& hull : definitions.hulls) all.insert(&hull);
    roster.add(all, nullptr);
    return roster.recruits;
}

}  // namespace turncoat
