// Everything that the machine remembers between ticks: scripts, their threads, and each thread's stacks.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include "core/angle.hpp"
#include "pattern/host.hpp"
#include "pattern/pool.hpp"
#include "pattern/program.hpp"

namespace turncoat::pattern {

/// Counted by each script for itself, from its first step.
using Tick = std::int64_t;
inline constexpr Tick never = std::numeric_limits<Tick>::max();

/// What a script can change about its owner.
struct Motion {
    double direction = 0;
    double speed = 0;
    double extra_x = 0;  ///< With `extra_y`, the velocity that <accel> adds.
    double extra_y = 0;

    void hash(Hasher& hasher) const { hasher.add(direction, speed, extra_x, extra_y); }
};

/// A straight line from one value to another.
struct Ramp {
    Tick start = 0;
    Tick end = 0;
    double from = 0;
    double to = 0;
    double slope = 0;

    double at(Tick now) const { return now < end ? from + slope * static_cast<double>(now - start) : to; }

    void hash(Hasher& hasher) const { hasher.add(start, end, from, to, slope); }
};

/// At most one ramp for each part of a Motion.
class Ramps {
public:
    enum Quantity : std::uint8_t { direction, speed, extra_x, extra_y };

    void start(Quantity quantity, const Ramp& ramp) {
        ramps_[quantity] = ramp;
        running_ |= 1U << quantity;
    }

    bool any() const { return running_ != 0; }

    bool runs(Quantity quantity) const { return (running_ >> quantity & 1U) != 0; }
    const Ramp& operator[](Quantity quantity) const { return ramps_[quantity]; }

    /// When the last of them arrives.
    Tick end() const {
        Tick last = 0;
        for (const Quantity quantity : {direction, speed, extra_x, extra_y})
            last = std::max(last, runs(quantity) ? ramps_[quantity].end : 0);
        return last;
    }

    /// Moves each ramped quantity to its value at `now`, and drops the ramps that have arrived.
    void apply(Tick now, Motion& motion) {
        follow(direction, now, motion.direction);
        if (running_ <= 1U << direction) return;
        follow(speed, now, motion.speed);
        follow(extra_x, now, motion.extra_x);
        follow(extra_y, now, motion.extra_y);
    }

    void hash(Hasher& hasher) const;

private:
    void follow(Quantity quantity, Tick now, double& value) {
        if (!runs(quantity)) return;
        const Ramp& ramp = ramps_[quantity];
        value = ramp.at(now);
        if (now >= ramp.end) running_ &= ~(1U << quantity);
    }

    unsigned running_ = 0;  ///< A bit for each, kept together so that idle ramps are never read.
    std::array<Ramp, 4> ramps_{};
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
    Slot owner = no_slot;  ///< The script, once it has had a Glide. It is no part of the hash.
    Tick clock = 0;        ///< When its next command is due. Only <wait> advances it.
    std::optional<double> last_direction{};
    std::optional<double> last_speed{};
    Ramps ramps{};

    bool has_command_due(Tick now) const { return clock <= now && next != nowhere; }

    /// The first tick after `now` in which it has something to do.
    Tick next_due(Tick now) const {
        if (ramps.any()) return now + 1;
        if (clock > now) return clock;
        return next == nowhere ? never : now + 1;
    }

    void hash(Hasher& hasher) const {
        hasher.add(next, sibling, frame, loop, clock, ramps, last_direction, last_speed);
    }
};

/// The limit that a script passed.
enum class LimitExceeded : std::uint8_t { none, steps, shared_steps, call_depth, scripts, open_blocks };

inline Vec2 velocity_of(const Motion& motion, SinCos heading) {
    return {static_cast<float>(heading.sin * motion.speed + motion.extra_x),
            static_cast<float>(-heading.cos * motion.speed + motion.extra_y)};
}

/// All that a script reads in a tick in which it has no command due. These lie together, apart from the rest.
struct ScriptClock {
    Tick age = 0;
    Tick due = 0;
    ScriptResult outcome{};
    std::uint8_t glide_next = 0;  ///< Until this reaches `glide_end`, each tick's velocity comes from its Glide.
    std::uint8_t glide_end = 0;

    bool gliding() const { return glide_next < glide_end; }
    bool has_glided() const { return glide_next > 0; }
};

/// The velocities of the next ticks in which a script only follows its ramps. They cost less worked out together.
/// Its Motion and its Ramps are left behind meanwhile, and catch up when it next runs.
struct Glide {
    static constexpr std::size_t longest = 32;

    std::array<Vec2, longest> velocities;
};

struct Script {
    Slot first_thread = no_slot;
    LimitExceeded excess = LimitExceeded::none;
    Address stopped_at = nowhere;
    Motion motion{};
    SinCos heading{};  ///< Kept, because most ramps leave the direction alone.
    double heading_of = 0;
    const Program* program = nullptr;

    SinCos present_heading() {
        if (std::exchange(heading_of, motion.direction) != motion.direction) heading = sin_cos(motion.direction);
        return heading;
    }
};

struct State {
    Pool<Script> scripts;
    std::vector<ScriptClock> clocks;  ///< One for each slot of `scripts`, as is the next.
    std::vector<Glide> glides;
    Pool<Thread> threads;
    Pool<Frame> frames;
    Pool<Loop> loops;
    Params next_params;  ///< Scratch space for the interpreter, and no part of the hash.

    ScriptClock& clock_of(Slot script) { return clocks[script - 1]; }
    const ScriptClock& clock_of(Slot script) const { return clocks[script - 1]; }

    Slot add_script(const Program& program, const Motion& motion, Slot first_thread);
    void remove_script(Slot script);

    /// Frees a script's threads and their stacks. The script stays, and repeats its last outcome.
    void finish(Slot script);

    /// As if every tick had been worked out on its own.
    void hash(Hasher& hasher) const;
};

}  // namespace turncoat::pattern
