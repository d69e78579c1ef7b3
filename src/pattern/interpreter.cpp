#include "pattern/interpreter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/angle.hpp"
#include "pattern/limits.hpp"

namespace turncoat::pattern {
namespace {

constexpr double default_speed = 1;

// Every number passes through here on its way to a velocity or an integer.
double bounded(double value) {
    if (std::abs(value) <= limits::magnitude) return value;
    return std::isfinite(value) ? std::clamp(value, -limits::magnitude, limits::magnitude) : 0;
}

// Into [0, 360] by whole turns. 360 is not made 0, because the two settle a half turn differently.
double wrapped(double degrees) {
    if (degrees >= 0 && degrees <= 360) return degrees;
    // Exactly what the rest gives, without the call.
    if (degrees > 360 && degrees <= 720) return degrees - 360;
    if (degrees < 0 && degrees > -360) return degrees + 360;
    const double rest = std::fmod(degrees, 360);
    if (degrees > 0) return rest > 0 ? rest : 360;
    return rest < 0 ? rest + 360 : 0;
}

// Not quite the shortest turn: only one whole turn is ever taken off, and a tie goes against the gap's sign.
double turn_across(double gap) {
    // Picked from a table, since a processor could not guess which way the next bullet turns.
    const std::array ways{gap - std::copysign(360.0, gap), gap};
    return ways[std::abs(gap) < std::abs(ways[0]) ? 1 : 0];
}

// These run ahead of the clock, so that an action whose last command is a wait ends in the tick of that wait.
bool closes_block(Op op) {
    return op == Op::end_repeat || op == Op::end_routine || op == Op::yield;
}

class Interpreter {
public:
    Interpreter(State& state, Slot script, Slot thread, const ScriptContext& surroundings, std::vector<Shot>& fired);

    void run(Tick now, int& steps);

private:
    LimitExceeded execute(const Instruction& instruction);

    LimitExceeded fire(const Instruction& instruction);
    double choose_direction(const Instruction& instruction);
    double choose_speed(const Instruction& instruction);
    double aim();

    void change_direction(const Instruction& instruction);
    void change_speed(const Instruction& instruction);
    Ramp accelerate(double from, const Instruction& instruction);
    Ramp ramp_to(double from, double to);
    Ramp ramp_at_rate(double from, const Instruction& instruction);

    LimitExceeded call(const Instruction& instruction);
    void end_routine();
    LimitExceeded repeat(const Instruction& instruction);
    void end_repeat(const Instruction& instruction);
    bool has_room_for_block() const;

    const Params* params();
    double evaluate(const Instruction& instruction);
    double number(const Instruction& instruction);
    std::int64_t whole_number(const Instruction& instruction);

    Script& script() { return *script_; }
    Thread& thread() { return *thread_; }

    State& state_;
    Slot script_slot_;
    Slot thread_slot_;
    // Found again after a shot with a script of its own, which can move both.
    Script* script_;
    Thread* thread_;
    const ScriptContext& surroundings_;
    std::vector<Shot>& fired_;

    // What one instruction leaves for the next. No command is split by a pause, so none of it outlives the tick.
    std::optional<double> shot_direction_;
    std::optional<double> shot_speed_;
    std::optional<double> aim_;
    Tick term_ = 0;
    Params& next_params_;
};

Interpreter::Interpreter(State& state, Slot script, Slot thread, const ScriptContext& surroundings,
                         std::vector<Shot>& fired)
    : state_(state),
      script_slot_(script),
      thread_slot_(thread),
      script_(&state.scripts[script]),
      thread_(&state.threads[thread]),
      surroundings_(surroundings),
      fired_(fired),
      next_params_(state.next_params) {
    next_params_.clear();
}

void Interpreter::run(Tick now, int& steps) {
    const Program& program = *script().program;
    int* const shared = surroundings_.shared_steps;
    const int allowed = shared ? std::min(steps, *shared) : steps;
    int spent = 0;
    while (thread().next != nowhere) {
        const Address address = thread().next;
        const Instruction& instruction = program[address];
        if (thread().clock > now && !closes_block(instruction.op)) break;
        ++thread().next;

        LimitExceeded excess = spent < steps ? LimitExceeded::shared_steps : LimitExceeded::steps;
        if (spent < allowed) [[likely]] {
            ++spent;
            excess = execute(instruction);
        }
        if (excess != LimitExceeded::none) [[unlikely]] {
            script().excess = excess;
            script().stopped_at = address;
            break;
        }
        if (instruction.op == Op::yield) break;
    }
    steps -= spent;
    if (shared) *shared -= spent;
}

inline LimitExceeded Interpreter::execute(const Instruction& instruction) {
    switch (instruction.op) {
        case Op::wait: thread().clock += std::max<Tick>(whole_number(instruction), 0); break;
        case Op::vanish: state_.clock_of(script_slot_).outcome.vanished = true; break;
        case Op::shot_direction: shot_direction_ = choose_direction(instruction); break;
        case Op::shot_speed: shot_speed_ = choose_speed(instruction); break;
        case Op::fire: return fire(instruction);
        case Op::term: term_ = whole_number(instruction); break;
        case Op::change_direction: change_direction(instruction); break;
        case Op::change_speed: change_speed(instruction); break;
        case Op::accel_x: thread().ramps.start(Ramps::extra_x, accelerate(script().motion.extra_x, instruction)); break;
        case Op::accel_y: thread().ramps.start(Ramps::extra_y, accelerate(script().motion.extra_y, instruction)); break;
        case Op::param: next_params_.add(evaluate(instruction)); break;
        case Op::share_params: next_params_ = params() ? *params() : Params{}; break;
        case Op::call:
        case Op::tail_call: return call(instruction);
        case Op::repeat: return repeat(instruction);
        case Op::end_repeat: end_repeat(instruction); break;
        case Op::end_routine: end_routine(); break;
        case Op::yield: break;
    }
    return LimitExceeded::none;
}

LimitExceeded Interpreter::fire(const Instruction& instruction) {
    const Motion motion{.direction = shot_direction_ ? *shot_direction_ : aim(),
                        .speed = shot_speed_.value_or(default_speed)};
    shot_direction_.reset();
    shot_speed_.reset();
    thread().last_direction = motion.direction;
    thread().last_speed = motion.speed;

    if (instruction.target == nowhere) {
        Shot& shot = fired_.emplace_back();
        shot.tag = instruction.tag;
        shot.line = instruction.line;
        shot.velocity = velocity_of(motion, sin_cos(motion.direction));
        return LimitExceeded::none;
    }

    if (state_.scripts.size() >= limits::scripts) return LimitExceeded::scripts;
    Slot frame = no_slot;
    if (const Params* const inherited = params(); inherited && !inherited->empty()) {
        if (!has_room_for_block()) return LimitExceeded::open_blocks;
        frame = state_.frames.add({.depth = 1, .params = *inherited});
    }
    const Slot only_thread = state_.threads.add({.next = instruction.target, .frame = frame});
    const Slot child = state_.add_script(*script().program, motion, only_thread);
    script_ = &state_.scripts[script_slot_];
    thread_ = &state_.threads[thread_slot_];
    fired_.push_back({state_.clock_of(child).outcome.velocity, instruction.tag, ScriptId{child}, instruction.line});
    return LimitExceeded::none;
}

// A sequence with nothing to follow takes the default and ignores its value. So does a speed's, below.
double Interpreter::choose_direction(const Instruction& instruction) {
    double direction = number(instruction);
    std::optional<double>& last = thread().last_direction;
    switch (instruction.mode) {
        case Mode::absolute: break;
        case Mode::relative: direction += script().motion.direction; break;
        case Mode::sequence: direction = last ? *last + direction : aim(); break;
        case Mode::aim: direction += aim(); break;
    }
    return last.emplace(wrapped(direction));
}

double Interpreter::choose_speed(const Instruction& instruction) {
    double speed = number(instruction);
    std::optional<double>& last = thread().last_speed;
    if (instruction.mode == Mode::relative) speed += script().motion.speed;
    if (instruction.mode == Mode::sequence) speed = last ? *last + speed : default_speed;
    return last.emplace(bounded(speed));
}

double Interpreter::aim() {
    if (surroundings_.aim) return *surroundings_.aim;
    if (!aim_)
        aim_ = bearing(static_cast<double>(surroundings_.to_target.x), static_cast<double>(surroundings_.to_target.y));
    return *aim_;
}

void Interpreter::change_direction(const Instruction& instruction) {
    const double from = script().motion.direction;
    thread().ramps.start(Ramps::direction,
                         instruction.mode == Mode::sequence
                             ? ramp_at_rate(from, instruction)
                             : ramp_to(from, from + turn_across(choose_direction(instruction) - from)));
}

void Interpreter::change_speed(const Instruction& instruction) {
    const double from = script().motion.speed;
    thread().ramps.start(Ramps::speed, instruction.mode == Mode::sequence ? ramp_at_rate(from, instruction)
                                                                          : ramp_to(from, choose_speed(instruction)));
}

Ramp Interpreter::accelerate(double from, const Instruction& instruction) {
    if (instruction.mode == Mode::sequence) return ramp_at_rate(from, instruction);
    return ramp_to(from, number(instruction) + (instruction.mode == Mode::relative ? from : 0));
}

Ramp Interpreter::ramp_to(double from, double to) {
    const Tick length = std::max<Tick>(term_, 1);
    const Tick start = thread().clock;
    to = bounded(to);
    return {start, start + length, from, to, (to - from) / static_cast<double>(length)};
}

Ramp Interpreter::ramp_at_rate(double from, const Instruction& instruction) {
    return ramp_to(from, from + number(instruction) * static_cast<double>(term_));
}

LimitExceeded Interpreter::call(const Instruction& instruction) {
    Thread& caller = thread();
    if (instruction.op == Op::tail_call && caller.frame != no_slot) {
        state_.frames[caller.frame].params = next_params_;
    } else {
        const int depth = caller.frame == no_slot ? 1 : state_.frames[caller.frame].depth + 1;
        if (depth > limits::call_depth) return LimitExceeded::call_depth;
        if (!has_room_for_block()) return LimitExceeded::open_blocks;
        caller.frame = state_.frames.add({caller.frame, caller.next, depth, next_params_});
    }
    caller.next = instruction.target;
    next_params_.clear();
    return LimitExceeded::none;
}

void Interpreter::end_routine() {
    const Frame frame = thread().frame == no_slot ? Frame{} : state_.frames.remove(thread().frame);
    thread().next = frame.resume_at;
    thread().frame = frame.caller;
}

// The count is first tested after the body, which therefore runs once even for a count of 0.
LimitExceeded Interpreter::repeat(const Instruction& instruction) {
    if (!has_room_for_block()) return LimitExceeded::open_blocks;
    thread().loop = state_.loops.add({thread().loop, whole_number(instruction)});
    return LimitExceeded::none;
}

void Interpreter::end_repeat(const Instruction& instruction) {
    if (--state_.loops[thread().loop].passes_left > 0) {
        thread().next = instruction.target;
    } else {
        thread().loop = state_.loops.remove(thread().loop).outer;
    }
}

bool Interpreter::has_room_for_block() const {
    return state_.frames.size() + state_.loops.size() < limits::open_blocks;
}

const Params* Interpreter::params() {
    return thread().frame == no_slot ? nullptr : &state_.frames[thread().frame].params;
}

inline double Interpreter::evaluate(const Instruction& instruction) {
    return instruction.value.evaluate({params(), surroundings_.rank, surroundings_.random, surroundings_.fixed_rand});
}

inline double Interpreter::number(const Instruction& instruction) {
    return bounded(evaluate(instruction));
}

inline std::int64_t Interpreter::whole_number(const Instruction& instruction) {
    return static_cast<std::int64_t>(number(instruction));
}

}  // namespace

// As one function, so that the interpreter's members can stay in registers.
[[gnu::flatten]] void interpret(State& state, Slot script, Slot thread, Tick now, const ScriptContext& surroundings,
                                std::vector<Shot>& fired, int& steps) {
    Interpreter(state, script, thread, surroundings, fired).run(now, steps);
}

}  // namespace turncoat::pattern
