#include "pattern/state.hpp"

#include <cassert>

namespace turncoat::pattern {

void Ramps::hash(Hasher& hasher) const {
    for (const Quantity quantity : {direction, speed, extra_x, extra_y}) {
        hasher.add(runs(quantity));
        if (runs(quantity)) hasher.add(ramps_[quantity]);
    }
}

void State::hash(Hasher& hasher) const {
    scripts.hash(hasher, [&](Slot slot) {
        const Script& script = scripts[slot];
        if (!script.program) return;  // A free slot.
        const ScriptClock& clock = clock_of(slot);
        Motion motion = script.motion;
        if (clock.has_glided()) Ramps(threads[script.first_thread].ramps).apply(clock.age - 1, motion);
        // The heading, the velocity and `due` follow from the rest.
        hasher.add(script.program->fingerprint(), clock.age, script.first_thread, motion, clock.outcome.vanished,
                   clock.outcome.finished, script.excess);
    });
    threads.hash(hasher, [&](Slot slot) {
        Thread thread = threads[slot];
        Motion unused;
        if (thread.owner != no_slot && clock_of(thread.owner).has_glided())
            thread.ramps.apply(clock_of(thread.owner).age - 1, unused);
        hasher.add(thread);
    });
    hasher.add(frames, loops);
}

Slot State::add_script(const Program& program, const Motion& motion, Slot first_thread) {
    const SinCos heading = sin_cos(motion.direction);
    const Slot slot = scripts.add({.first_thread = first_thread,
                                   .motion = motion,
                                   .heading = heading,
                                   .heading_of = motion.direction,
                                   .program = &program});
    if (slot > clocks.size()) {
        clocks.emplace_back();
        glides.emplace_back();
    }
    clock_of(slot) = {.outcome = {.velocity = velocity_of(motion, heading)}};
    return slot;
}

void State::remove_script(Slot script) {
    assert(scripts[script].program && "released twice");
    finish(script);
    scripts.remove(script);
}

void State::finish(Slot script) {
    Script& ended = scripts[script];
    ScriptClock& clock = clock_of(script);
    clock.due = never;
    clock.glide_next = clock.glide_end = 0;
    clock.outcome.finished = true;
    while (ended.first_thread != no_slot) {
        const Thread thread = threads.remove(ended.first_thread);
        for (Slot frame = thread.frame; frame != no_slot;) frame = frames.remove(frame).caller;
        for (Slot loop = thread.loop; loop != no_slot;) loop = loops.remove(loop).outer;
        ended.first_thread = thread.sibling;
    }
}

}  // namespace turncoat::pattern
