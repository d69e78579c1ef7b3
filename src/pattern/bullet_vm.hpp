// Runs BulletML programs. All script state lives in the machine, by value, so a copy of it is a snapshot.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "pattern/host.hpp"
#include "pattern/limits.hpp"
#include "pattern/program.hpp"
#include "pattern/state.hpp"

namespace turncoat::pattern {

class BulletVm {
public:
    /// Makes room, so that running this many scripts allocates nothing while they average no more than two threads,
    /// two calls and two repeats each. As with a vector, a newly made copy does not inherit the room.
    void reserve(std::size_t scripts);

    /// Starts an emitter, by default facing down and standing still. The program must outlive the machine and its
    /// copies.
    ScriptId start(const Program& program, double direction = 180, double speed = 0);

    /// Runs one tick of a script, and appends what it fires. A finished script repeats its last outcome.
    ScriptResult step(ScriptId script, const ScriptContext& surroundings, std::vector<Shot>& fired) {
        // Most bullets spend most ticks waiting, so that case is inline and touches no thread.
        const auto slot = static_cast<Slot>(script);
        ScriptClock& clock = state_.clock_of(slot);
        const Tick now = clock.age++;
        if (now >= clock.due) [[unlikely]] {
            run(slot, now, surroundings, fired);
            return state_.clock_of(slot).outcome;
        }
        if (clock.gliding()) clock.outcome.velocity = state_.glides[slot - 1].velocities[clock.glide_next++];
        return clock.outcome;
    }

    /// Runs up to `most` ticks for as long as the script is asleep, and calls `move(velocity)` for each.
    /// Returns how many it ran.
    Tick sleep(ScriptId script, Tick most, auto move) {
        const auto slot = static_cast<Slot>(script);
        ScriptClock& clock = state_.clock_of(slot);
        const Tick ticks = std::clamp<Tick>(clock.due - clock.age, 0, most);
        const Tick glided = std::min<Tick>(ticks, clock.glide_end - clock.glide_next);
        const std::span ahead = std::span(state_.glides[slot - 1].velocities).subspan(clock.glide_next);
        Vec2 velocity = clock.outcome.velocity;
        for (Tick tick = 0; tick < ticks; ++tick) {
            if (tick < glided) velocity = ahead[static_cast<std::size_t>(tick)];
            move(velocity);
        }
        clock.outcome.velocity = velocity;
        clock.glide_next += static_cast<std::uint8_t>(glided);
        clock.age += ticks;
        return ticks;
    }

    /// Whether the script's next step will leave its surroundings unread, as a waiting one does.
    bool asleep(ScriptId script) const {
        const ScriptClock& clock = state_.clock_of(static_cast<Slot>(script));
        return clock.age < clock.due;
    }

    /// Every script must be released once, finished or not. Its id may then be given to another.
    void release(ScriptId script) { state_.remove_script(static_cast<Slot>(script)); }

    /// How many scripts have not been released.
    std::size_t running() const { return state_.scripts.size(); }

    /// Where a runaway script was stopped, and why.
    Error explain_runaway(ScriptId script) const;

    void hash(Hasher& hasher) const { hasher.add(state_); }

private:
    /// For a script with one thread and only ramps due. False, with nothing done, for any other.
    bool begin_glide(Slot script, Tick now);
    void run(Slot script, Tick now, const ScriptContext& surroundings, std::vector<Shot>& fired);
    void take_back(std::vector<Shot>& fired, std::size_t keep);

    State state_;
};

}  // namespace turncoat::pattern
