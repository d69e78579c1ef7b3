#include "pattern/bullet_vm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <ranges>

#include "core/angle.hpp"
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

void apply_ramps(Thread& thread, Tick now, Script& script) {
    thread.ramps.apply(now, script.motion);
    script.update_velocity();
}

void plan_arc(Script& script, const Ramp& turn, Tick now, Tick ticks) {
    PrecomputedTurn& arc = script.arc;
    for (std::size_t i = 0; i < PrecomputedTurn::longest; ++i) arc.directions[i] = turn.at(now + static_cast<Tick>(i));
    const std::array headings = sin_cos(arc.directions);
    for (std::size_t i = 0; i < PrecomputedTurn::longest; ++i)
        arc.velocities[i] = velocity_of(script.motion, headings[i]);
    script.arc_next = 0;
    script.arc_end = static_cast<std::uint8_t>(std::min<Tick>(ticks, PrecomputedTurn::longest));
}

}  // namespace

void BulletVm::reserve(std::size_t scripts) {
    state_.scripts.reserve(scripts);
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
    assert(stopped.outcome.runaway);
    return {stopped.program->locate(stopped.stopped_at), "runaway pattern: " + describe(stopped.excess)};
}

bool BulletVm::coast(Slot script, Tick now) {
    Script& coasting = state_.scripts[script];
    if (coasting.first_thread == no_slot) return false;
    Thread& thread = state_.threads[coasting.first_thread];
    if (thread.sibling != no_slot || thread.has_command_due(now) || !thread.ramps.any()) return false;
    if (const Ramp* turn = thread.ramps.lone_turn()) {
        constexpr Tick shortest_arc = 4;
        const Tick ticks = (thread.next == nowhere ? turn->end : std::min(turn->end, thread.clock)) - now;
        if (ticks >= shortest_arc) {
            plan_arc(coasting, *turn, now, ticks);
            coasting.follow_arc();
            return true;
        }
    }
    apply_ramps(thread, now, coasting);
    coasting.due = thread.next_due(now);
    if (coasting.due == never) state_.finish(script);
    return true;
}

void BulletVm::run(Slot script, Tick now, const ScriptContext& surroundings, std::vector<Shot>& fired) {
    assert(state_.scripts[script].program && "stepped after its release");
    const std::size_t fired_before = fired.size();
    int steps = limits::steps;
    Tick due = never;

    for (Slot slot = state_.scripts[script].first_thread; slot != no_slot; slot = state_.threads[slot].sibling) {
        Thread& thread = state_.threads[slot];
        if (thread.ramps.any()) apply_ramps(thread, now, state_.scripts[script]);
        if (thread.has_command_due(now)) {
            Interpreter(state_, script, slot, surroundings, fired, steps).run(now);
            if (state_.scripts[script].excess != LimitExceeded::none) break;
        }
        due = std::min(due, state_.threads[slot].next_due(now));
    }

    Script& ran = state_.scripts[script];
    ran.due = due;
    ran.outcome.runaway = ran.excess != LimitExceeded::none;
    if (ran.outcome.runaway) take_back(fired, fired_before);
    if (due == never || ran.outcome.vanished || ran.outcome.runaway) state_.finish(script);
}

// A loop that forgot to wait would otherwise bury the screen in shots before it was stopped.
void BulletVm::take_back(std::vector<Shot>& fired, std::size_t keep) {
    for (; fired.size() > keep; fired.pop_back()) {
        if (fired.back().script != ScriptId::none) release(fired.back().script);
    }
}

}  // namespace turncoat::pattern
