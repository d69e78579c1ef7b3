#include "view/preload_list.hpp"

namespace turncoat {
namespace {

void add(Cast& cast, const HullKind* hull) {
    if (!cast.insert(hull).second) return;
    for (const Part& part : hull->parts) add(cast, part.hull);
    for (const HullKind* named : hull->behaviours.hulls) add(cast, named);
    for (const Attack& attack : hull->attacks) {
        for (const HullKind* recruit : attack.recruits) add(cast, recruit);
        for (const HullKind* named : attack.behaviours.hulls) add(cast, named);
    }
}

void add(Cast& cast, const Spawn& spawn) {
    if (const HullKind* const* hull = std::get_if<const HullKind*>(&spawn.kind)) add(cast, *hull);
}

}  // namespace

Cast cast_of(const Run& run, const Leg& leg) {
    Cast cast;
    add(cast, run.flagship);
    for (const HullKind* ally : run.fleet) add(cast, ally);
    if (run.mode->respawn) add(cast, run.mode->respawn->enemy);
    for (std::size_t i = leg.finale.next; i < leg.finale.end; ++i) add(cast, leg.finale.plan->spawns[i]);
    for (const Lesson& lesson : leg.finale.plan->lessons) {
        for (const Spawn& spawn : lesson.spawns) add(cast, spawn);
    }

    const bool endless = run.mode->order == Order::endless;
    Cast met;
    for (std::size_t stage = run.first_stage; stage <= (endless ? run.last_stage : leg.stage); ++stage) {
        for (const Spawn& spawn : run.mode->stages[stage]->spawns) {
            add(met, spawn);
            if (endless && travels_well(spawn)) add(cast, spawn);
        }
    }
    for (const HullKind* hull : met) {
        if (hull->turnable()) add(cast, hull);
    }
    return cast;
}

}  // namespace turncoat
