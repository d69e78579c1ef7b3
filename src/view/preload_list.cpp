#include "view/preload_list.hpp"

namespace turncoat {
namespace {

void add(HullSet& preload, const HullKind* hull) {
    if (!preload.insert(hull).second) return;
    for (const Part& part : hull->parts) add(preload, part.hull);
    for (const HullKind* named : hull->behaviours.hulls) add(preload, named);
    if (hull->captain) add(preload, hull->captain);
    for (const Attack& attack : hull->attacks) {
        for (const HullKind* recruit : attack.recruits) add(preload, recruit);
        for (const HullKind* named : attack.behaviours.hulls) add(preload, named);
    }
}

void add(HullSet& preload, const Spawn& spawn) {
    if (const HullKind* const* hull = std::get_if<const HullKind*>(&spawn.kind)) add(preload, *hull);
}

}  // namespace

HullSet hulls_in_segment(const Run& run, const StageSegment& segment) {
    HullSet preload;
    add(preload, run.flagship);
    add(preload, run.second_flagship);
    for (const FleetEntry ally : run.starting_fleet()) add(preload, ally.hull);
    for (const HullKind* consort : segment.main_spawns.plan->consorts) add(preload, consort);
    if (run.mode->respawn) add(preload, run.mode->respawn->enemy);
    for (std::size_t i = segment.main_spawns.next; i < segment.main_spawns.end; ++i)
        add(preload, segment.main_spawns.plan->spawns[i]);
    for (const Lesson& lesson : segment.main_spawns.plan->lessons) {
        for (const Spawn& spawn : lesson.spawns) add(preload, spawn);
        for (const FleetEntry ally : lesson.fleet) add(preload, ally.hull);
    }

    const bool endless = run.mode->order == StageOrder::endless;
    HullSet met;
    for (std::size_t stage = run.first_stage; stage <= (endless ? run.last_stage : segment.stage); ++stage) {
        for (const Spawn& spawn : run.mode->stages[stage]->spawns) {
            add(met, spawn);
            if (endless && can_relocate(spawn)) add(preload, spawn);
        }
    }
    for (const HullKind* hull : met) {
        if (hull->turnable()) add(preload, hull);
    }
    return preload;
}

HullSet hulls_to_load(const Definitions& definitions, const Run& run, const StageSegment& segment) {
    HullSet preload = hulls_in_segment(run, segment);
    for (const PowerUp& power : definitions.power_ups) {
        for (const std::vector<Trigger>* effects : {&power.at_once, &power.perks.triggers}) {
            for (const Trigger& effect : *effects) {
                if (effect.hull) add(preload, effect.hull);
            }
        }
    }
    for (const HullKind& hull : definitions.hulls) {
        if (run.mode->order == StageOrder::expedition && hull.turnable()) add(preload, &hull);
    }
    return preload;
}

}  // namespace turncoat
