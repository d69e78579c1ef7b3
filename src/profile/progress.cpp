#include "profile/progress.hpp"

namespace turncoat {

void AttackRecord::add(const AttackRecord& more) {
    tries += more.tries;
    clears += more.clears;
    if (more.best_ticks > 0 && (best_ticks == 0 || more.best_ticks < best_ticks)) best_ticks = more.best_ticks;
}

void Progress::add(const Progress& more) {
    tutorial_offered = tutorial_offered || more.tutorial_offered;
    tutorial_done = tutorial_done || more.tutorial_done;
    if (more.checkpoint) checkpoint = more.checkpoint;
    stages.insert(more.stages.begin(), more.stages.end());
    for (const auto& [hull, count] : more.turned) {
        if ((turned[hull] += count) <= 0) turned.erase(hull);
    }
    for (const auto& [key, record] : more.attacks) attacks[key].add(record);
}

}  // namespace turncoat
