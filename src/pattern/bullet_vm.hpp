// Runs BulletML programs. All script state lives in the machine, by value, so a copy of it is a snapshot.
#pragma once

#include <cstddef>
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
        Script& stepped = state_.scripts[slot];
        const Tick now = stepped.age++;
        if (now < stepped.due) return stepped.outcome;
        if (stepped.arc_next < stepped.arc_end) {
            stepped.follow_arc();
            return stepped.outcome;
        }
        if (!coast(slot, now)) run(slot, now, surroundings, fired);
        return state_.scripts[slot].outcome;
    }

    /// Whether the script's next step will leave its surroundings unread, as a waiting one does.
    bool asleep(ScriptId script) const {
        const Script& asked = state_.scripts[static_cast<Slot>(script)];
        return asked.age < asked.due || asked.arc_next < asked.arc_end;
    }

    /// Every script must be released once, finished or not. Its id may then be given to another.
    void release(ScriptId script) { state_.remove_script(static_cast<Slot>(script)); }

    /// How many scripts have not been released.
    std::size_t running() const { return state_.scripts.size(); }

    /// Where a runaway script was stopped, and why.
    Error explain_runaway(ScriptId script) const;

    void hash(Hasher& hasher) const { hasher.add(state_); }

private:
    /// The whole of a tick for a script with one thread and only ramps due. False, with nothing done, for any other.
    bool coast(Slot script, Tick now);
    void run(Slot script, Tick now, const ScriptContext& surroundings, std::vector<Shot>& fired);
    void take_back(std::vector<Shot>& fired, std::size_t keep);

    State state_;
};

}  // namespace turncoat::pattern
