#include "scenes/hangar/hull_list.hpp"

#include <algorithm>
#include <tuple>

#include "view/preload_list.hpp"

namespace turncoat {
namespace {

// How many spawns come before its first, or all of them if it is only ever a part or launched.
std::ptrdiff_t place_in(const StageDef* stage, const HullKind& hull) {
    if (stage == nullptr) return 0;
    const auto brings_it = [&](const Spawn& spawn) {
        const HullKind* const* kind = std::get_if<const HullKind*>(&spawn.kind);
        return kind != nullptr && (*kind == &hull || (*kind)->captain == &hull);
    };
    return std::ranges::find_if(stage->spawns, brings_it) - stage->spawns.begin();
}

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
        std::ranges::sort(recruits.begin() + before, recruits.end(), {}, [stage](const HullListEntry& recruit) {
            const HullKind& hull = *recruit.hull;
            return std::tuple(hull.least_rank, hull.slots, place_in(stage, hull), std::string_view(hull.name));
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
