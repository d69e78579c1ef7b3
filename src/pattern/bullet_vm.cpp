#include "pattern/bullet_vm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <ranges>

#include "core/angle.hpp"
#include "pattern/glide.hpp"
#include "pattern/interpreter.hpp"

namespace turncoat::pattern {
namespace {

std::string describe(LimitExceeded excess) {
    switch (excess) {
        case LimitExceeded::steps:
            return fmt::format("more than {} steps in one tick; a repeat or a recursion needs a <wait>", limits::steps);
        case LimitExceeded::shared_steps: return "its bullets together take too many steps in one tick";
        case LimitExceeded::call_depth:
            return fmt::format("references nest more than {} deep; to loop, put the <actionRef> last in its action",
                               limits::call_depth);
        case LimitExceeded::scripts: return fmt::format("more than {} bullets with actions at once", limits::scripts);
        case LimitExceeded::open_blocks:
            return fmt::format("more than {} references and repeats in progress at once", limits::open_blocks);
        case LimitExceeded::none: break;
    }
    return {};
}

}  // namespace

void BulletVm::reserve(std::size_t scripts) {
    state_.scripts.reserve(scripts);
    state_.clocks.reserve(scripts);
    state_.glides.reserve(scripts);
    state_.threads.reserve(2 * scripts);
    state_.frames.reserve(2 * scripts);
    state_.loops.reserve(2 * scripts);
}

ScriptId BulletVm::start(const Program& program, double direction, double speed) {
    // Linked from the back, so that they run in the file's order.
    Slot first_thread = no_slot;
    for (const Address top : program.tops() | std::views::reverse) {
        first_thread = state_.threads.add({.next = top, .sibling = first_thread});
    }
    return ScriptId{state_.add_script(program, {.direction = direction, .speed = speed}, first_thread)};
}

Error BulletVm::explain_runaway(ScriptId script) const {
    const Script& stopped = state_.scripts[static_cast<Slot>(script)];
    assert(stopped.excess != LimitExceeded::none);
    return {stopped.program->locate(stopped.stopped_at), "runaway pattern: " + describe(stopped.excess)};
}

// From the tick `now`, which may be the next, as far as its next command. The tick in which it finishes is left to
// `run`.
bool BulletVm::begin_glide(Slot script, Tick now) {
    Script& gliding = state_.scripts[script];
    if (gliding.first_thread == no_slot) return false;
    Thread& thread = state_.threads[gliding.first_thread];
    if (thread.sibling != no_slot || thread.has_command_due(now) || !thread.ramps.any()) return false;
    const Tick arrival = thread.ramps.end();
    const Tick end = thread.next == nowhere ? arrival : std::min(arrival + 1, thread.clock);
    const auto ticks = static_cast<std::uint8_t>(std::clamp<Tick>(end - now, 0, Glide::longest));
    if (ticks < 2) return false;

    plan_glide(state_.glides[script - 1], gliding, thread.ramps, now, ticks);
    thread.owner = script;
    ScriptClock& clock = state_.clock_of(script);
    clock.glide_end = ticks;
    clock.due = now + ticks > arrival ? thread.clock : now + ticks;
    return true;
}

[[gnu::flatten]] void BulletVm::run(Slot script, Tick now, const ScriptContext& surroundings,
                                    std::vector<Shot>& fired) {
    assert(state_.scripts[script].program && "stepped after its release");
    const std::size_t fired_before = fired.size();
    int steps = limits::steps;
    Tick due = never;
    if (ScriptClock& clock = state_.clock_of(script); clock.has_glided()) {
        Script& glided = state_.scripts[script];
        state_.threads[glided.first_thread].ramps.apply(now - 1, glided.motion);
        clock.glide_next = clock.glide_end = 0;
    }
    if (begin_glide(script, now)) {
        ScriptClock& clock = state_.clock_of(script);
        clock.outcome.velocity = state_.glides[script - 1].velocities[clock.glide_next++];
        return;
    }

    for (Slot slot = state_.scripts[script].first_thread; slot != no_slot; slot = state_.threads[slot].sibling) {
        Thread& thread = state_.threads[slot];
        if (thread.ramps.any()) {
            Script& ramped = state_.scripts[script];
            thread.ramps.apply(now, ramped.motion);
            state_.clock_of(script).outcome.velocity = velocity_of(ramped.motion, ramped.present_heading());
        }
        if (thread.has_command_due(now)) {
            interpret(state_, script, slot, now, surroundings, fired, steps);
            if (state_.scripts[script].excess != LimitExceeded::none) break;
        }
        due = std::min(due, state_.threads[slot].next_due(now));
    }

    const Script& ran = state_.scripts[script];
    ScriptClock& clock = state_.clock_of(script);
    clock.due = due;
    clock.outcome.runaway = ran.excess != LimitExceeded::none;
    if (clock.outcome.runaway) take_back(fired, fired_before);
    if (due == never || clock.outcome.vanished || clock.outcome.runaway) {
        state_.finish(script);
    } else if (due == now + 1) {
        begin_glide(script, due);  // While it is still in the cache.
    }
}

// A loop that forgot to wait would otherwise bury the screen in shots before it was stopped.
void BulletVm::take_back(std::vector<Shot>& fired, std::size_t keep) {
    for (; fired.size() > keep; fired.pop_back()) {
        if (fired.back().script != ScriptId::none) release(fired.back().script);
    }
}

}  // namespace turncoat::pattern
