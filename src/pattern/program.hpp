// A BulletML file as bytecode: immutable, and shared by every script that runs it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "pattern/expression.hpp"

namespace turncoat::pattern {

/// What the reader of a file made of a <bullet>'s label. The machine only hands it back.
using Tag = std::uint16_t;

/// An instruction's place in its program.
using Address = std::uint32_t;
inline constexpr Address nowhere = std::numeric_limits<Address>::max();

/// An element with several values becomes several instructions, in the order in which they are evaluated.
enum class Op : std::uint8_t {
    wait,              ///< Adds `value` to the thread's clock.
    vanish,            ///< Removes the owner once this tick's commands have run.
    shot_direction,    ///< Sets the next shot's direction, from `mode` and `value`.
    shot_speed,        ///< Sets the next shot's speed likewise.
    fire,              ///< Fires a shot with `tag`, whose own script starts at `target` unless that is nowhere.
    term,              ///< Sets the length of the ramps that follow to `value`.
    change_direction,  ///< Starts a ramp, from `mode` and `value`. So do the next three.
    change_speed,
    accel_x,
    accel_y,
    param,         ///< Adds `value` to the params of the next call.
    share_params,  ///< Gives the next call the present params.
    call,          ///< Runs the routine at `target`.
    tail_call,     ///< The same, in place of the present routine. Program makes these from calls in last place.
    repeat,        ///< Opens a loop of `value` passes.
    end_repeat,    ///< Goes back to `target`, or closes the loop after its last pass.
    end_routine,   ///< Returns to the caller, or ends the thread if there is none.
    yield,         ///< Stops for this tick without advancing the clock.
};

/// The `type` attribute of a direction, a speed or an axis.
enum class Mode : std::uint8_t { absolute, relative, sequence, aim };

struct Instruction {
    Op op = Op::end_routine;
    Mode mode = Mode::absolute;
    Tag tag = 0;
    Address target = nowhere;
    Expression value{};
    int line = 0;

    /// Leaves out the line, so that adding a comment to a file changes no hash.
    void hash(Hasher& hasher) const { hasher.add(op, mode, tag, target, value); }
};

class Program {
public:
    /// Does nothing, and finishes at once.
    Program() = default;

    /// `code` is a series of routines that each close with `end_routine`. An emitter runs one thread from each of
    /// `tops`.
    Program(std::string file, std::vector<Instruction> code, std::vector<Address> tops);

    const Instruction& operator[](Address address) const { return code_[address]; }
    bool has(Op op) const { return std::ranges::find(code_, op, &Instruction::op) != code_.end(); }
    std::span<const Address> tops() const { return tops_; }
    const std::string& file() const { return file_; }
    Location locate(Address address) const { return {file_, code_[address].line}; }

    /// Stands for the program in a hash. It depends on the code alone: not on the file's name, layout or labels.
    std::uint64_t fingerprint() const { return fingerprint_; }

private:
    std::string file_;
    std::vector<Instruction> code_;
    std::vector<Address> tops_;
    std::uint64_t fingerprint_ = 0;
};

}  // namespace turncoat::pattern
