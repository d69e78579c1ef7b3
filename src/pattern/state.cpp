#include "pattern/state.hpp"

#include <cassert>

namespace turncoat::pattern {

void Ramps::hash(Hasher& hasher) const {
    for (const Quantity quantity : {direction, speed, extra_x, extra_y}) {
        hasher.add(runs(quantity));
        if (runs(quantity)) hasher.add(ramps_[quantity]);
    }
}

void Script::hash(Hasher& hasher) const {
    if (!program) return;  // A free slot.
    // The heading, the arc, the velocity and `due` follow from the rest.
    hasher.add(program->fingerprint(), age, first_thread, motion, outcome.vanished, outcome.finished, excess);
}

Slot State::add_script(const Program& program, const Motion& motion, Slot first_thread) {
    Script script{.first_thread = first_thread,
                  .motion = motion,
                  .heading = sin_cos(motion.direction),
                  .heading_of = motion.direction,
                  .program = &program};
    script.update_velocity();
    return scripts.add(script);
}

void State::remove_script(Slot script) {
    assert(scripts[script].program && "released twice");
    finish(script);
    scripts.remove(script);
}

void State::finish(Slot script) {
    Script& ended = scripts[script];
    ended.due = never;
    ended.outcome.finished = true;
    while (ended.first_thread != no_slot) {
        const Thread thread = threads.remove(ended.first_thread);
        for (Slot frame = thread.frame; frame != no_slot;) frame = frames.remove(frame).caller;
        for (Slot loop = thread.loop; loop != no_slot;) loop = loops.remove(loop).outer;
        ended.first_thread = thread.sibling;
    }
}

}  // namespace turncoat::pattern
