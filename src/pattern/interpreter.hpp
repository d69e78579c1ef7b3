// Executes the commands that one script has due in one tick. BulletML's rules, and libbulletml's quirks, live here.
#pragma once

#include <optional>
#include <vector>

#include "pattern/host.hpp"
#include "pattern/state.hpp"

namespace turncoat::pattern {

class Interpreter {
public:
    /// `steps` is what the script has left to spend in this tick, and is counted down.
    Interpreter(State& state, Slot script, Slot thread, const ScriptContext& surroundings, std::vector<Shot>& fired,
                int& steps);

    /// Runs the thread until it waits or ends, or until it passes a limit, which is noted in the script.
    void run(Tick now);

private:
    LimitExceeded spend_step();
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
    int& steps_;

    // What one instruction leaves for the next. No command is split by a pause, so none of it outlives the tick.
    std::optional<double> shot_direction_;
    std::optional<double> shot_speed_;
    std::optional<double> aim_;
    Tick term_ = 0;
    Params& next_params_;
};

}  // namespace turncoat::pattern
