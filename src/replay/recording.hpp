// A run as it is being played: a timeline that can be rewound, and turned into a replay at any moment.
#pragma once

#include <string>

#include "replay/replay.hpp"
#include "replay/timeline.hpp"

namespace turncoat {

class Recording {
public:
    /// `pilot` is only written in the header. The rules never know who is flying.
    Recording(const LoadedGameplay& gameplay, const RunOptions& options, const std::string& pilot = {});

    /// Takes over a replay from where its timeline stands, as an assisted run.
    Recording(const Replay& replay, Timeline timeline);

    /// Goes on with a run that was left, as the same run. The timeline must be at its end.
    static Recording resume(const Replay& replay, Timeline timeline);

    /// A copy, as a run that is flown now.
    Recording clone_for_retry() const;

    const World& world() const { return timeline_.world(); }
    const Timeline& timeline() const { return timeline_; }
    const LoadedGameplay& gameplay() const { return gameplay_; }
    const ReplayHeader& header() const { return header_; }
    bool taken_over() const { return taken_over_; }
    bool resumed() const { return resumed_; }

    /// It has a result, or is as long as a replay can be. `play` then does nothing.
    bool over() const { return world().result != Result::running || world().tick() >= longest_replay; }

    /// After this, `play` allocates nothing.
    void reserve() { timeline_.reserve(); }
    void play(const Input& input);

    /// Unplays the last ticks, as far back as the start, and marks the run as assisted.
    void rewind(std::int64_t ticks);

    /// Marks the run as assisted, for good.
    void assist() { header_.assisted = true; }

    void set_online_seat(PlayerIndex seat) { header_.online_seat = seat; }

    /// Of the run so far.
    Replay replay() const;

private:
    ReplayHeader header_;
    LoadedGameplay gameplay_;
    Timeline timeline_;
    bool taken_over_ = false;
    bool resumed_ = false;
};

}  // namespace turncoat
