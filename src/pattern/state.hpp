// Everything that the machine remembers between ticks: scripts, their threads, and each thread's stacks.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "core/angle.hpp"
#include "pattern/host.hpp"
#include "pattern/pool.hpp"
#include "pattern/program.hpp"

namespace turncoat::pattern {

/// Counted by each script for itself, from its first step.
using Tick = std::int64_t;
inline constexpr Tick never = std::numeric_limits<Tick>::max();

/// One of something for each quantity that a script can change about its owner.
template <class T>
struct PerQuantity {
    T direction{};
    T speed{};
    T extra_x{};  ///< With `extra_y`, the velocity that <accel> adds.
    T extra_y{};

    void hash(Hasher& hasher) const { hasher.add(direction, speed, extra_x, extra_y); }
};

using Motion = PerQuantity<double>;

/// A straight line from one value to another.
struct Ramp {
    Tick start = 0;
    Tick end = 0;
    double from = 0;
    double to = 0;
    double slope = 0;

    void hash(Hasher& hasher) const { hasher.add(start, end, from, to, slope); }
};

/// A call that has not returned.
struct Frame {
    Slot caller = no_slot;
    Address resume_at = nowhere;
    int depth = 0;
    Params params{};

    void hash(Hasher& hasher) const { hasher.add(caller, resume_at, depth, params); }
};

/// A <repeat> that has not finished.
struct Loop {
    Slot outer = no_slot;
    std::int64_t passes_left = 0;

    void hash(Hasher& hasher) const { hasher.add(outer, passes_left); }
};

struct Thread {
    Address next = nowhere;
    Slot sibling = no_slot;  ///< The script's next thread.
    Slot frame = no_slot;
    Slot loop = no_slot;
    Tick clock = 0;  ///< When its next command is due. Only <wait> advances it.
    PerQuantity<std::optional<Ramp>> ramps{};
    std::optional<double> last_direction{};
    std::optional<double> last_speed{};

    bool ramping() const { return ramps.direction || ramps.speed || ramps.extra_x || ramps.extra_y; }

    /// Moves each ramped quantity to its value at `now`, and drops the ramps that have arrived.
    void apply_ramps(Tick now, Motion& motion);

    /// The first tick after `now` in which it has something to do.
    Tick next_due(Tick now) const;

    void hash(Hasher& hasher) const {
        hasher.add(next, sibling, frame, loop, clock, ramps, last_direction, last_speed);
    }
};

/// The limit that a script passed.
enum class Excess : std::uint8_t { none, steps, shared_steps, call_depth, scripts, open_blocks };

struct Script {
    // A script with nothing due reads only these three.
    Tick age = 0;
    Tick due = 0;
    Outcome outcome{};

    Slot first_thread = no_slot;
    Motion motion{};
    SinCos heading{};  ///< Of `motion.direction`, kept because most ramps leave that alone.
    const Program* program = nullptr;
    Excess excess = Excess::none;
    Address stopped_at = nowhere;

    void update_velocity();
    void hash(Hasher& hasher) const;
};

Vec2 velocity_of(const Motion& motion, SinCos heading);

struct State {
    Pool<Script> scripts;
    Pool<Thread> threads;
    Pool<Frame> frames;
    Pool<Loop> loops;

    Slot add_script(const Program& program, const Motion& motion, Slot first_thread);
    void remove_script(Slot script);

    /// Frees a script's threads and their stacks. The script stays, and repeats its last outcome.
    void finish(Slot script);

    void hash(Hasher& hasher) const { hasher.add(scripts, threads, frames, loops); }
};

}  // namespace turncoat::pattern
