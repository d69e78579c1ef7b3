#include "pattern/state.hpp"

#include <cassert>

namespace turncoat::pattern {
namespace {

void follow(std::optional<Ramp>& ramp, Tick now, double& value) {
    if (!ramp) return;
    if (now < ramp->end) {
        value = ramp->from + ramp->slope * static_cast<double>(now - ramp->start);
    } else {
        value = ramp->to;
        ramp.reset();
    }
}

}  // namespace

void Thread::apply_ramps(Tick now, Motion& motion) {
    follow(ramps.direction, now, motion.direction);
    follow(ramps.speed, now, motion.speed);
    follow(ramps.extra_x, now, motion.extra_x);
    follow(ramps.extra_y, now, motion.extra_y);
}

Tick Thread::next_due(Tick now) const {
    if (ramping()) return now + 1;
    if (clock > now) return clock;
    return next == nowhere ? never : now + 1;
}

Vec2 velocity_of(const Motion& motion, SinCos heading) {
    return {static_cast<float>(heading.sin * motion.speed + motion.extra_x),
            static_cast<float>(-heading.cos * motion.speed + motion.extra_y)};
}

void Script::update_velocity() {
    outcome.velocity = velocity_of(motion, heading);
}

void Script::hash(Hasher& hasher) const {
    if (!program) return;  // A free slot.
    // The heading, the velocity and `due` follow from the rest.
    hasher.add(program->fingerprint(), age, first_thread, motion, outcome.vanished, outcome.finished, excess);
}

Slot State::add_script(const Program& program, const Motion& motion, Slot first_thread) {
    Script script{
        .first_thread = first_thread, .motion = motion, .heading = sin_cos(motion.direction), .program = &program};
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
