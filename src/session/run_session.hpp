// A run as it is played, with no screen: takes each tick's input from its source, records it, and saves what is earned.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/input_source.hpp"
#include "session/player_files.hpp"
#include "session/progress_tracker.hpp"

namespace turncoat {

class RunSession {
public:
    /// The context and the source must outlive it.
    RunSession(const ContentAndSaves& context, Recording recording, InputSource& source);

    /// For when the content is loaded again as the same game.
    void set_context(const ContentAndSaves& context) {
        context_ = &context;
        tracker_.set_context(context);
    }

    const Recording& recording() const { return recording_; }
    const World& world() const { return recording_.world(); }
    bool running() const { return !recording_.over(); }

    /// Plays one tick, unless the run is over or the source has no input for it. Returns whether it did.
    bool step(bool assisted = false);

    /// Plays a tick that has already earned what it could, before the game was killed.
    void catch_up(const Input& input);

    void rewind(std::int64_t ticks);

    /// Writes the progress, for a run that has ended but may yet be rewound.
    void save_progress();

    /// Closes the run. Only the first call does anything. A player's Expedition that has no result is kept to be
    /// resumed.
    const SavedRun& file();
    /// Closes it for good, even if it could have been resumed.
    void abandon();

    /// Those that the run has earned since this session began.
    std::vector<const Feat*> new_feats() const { return tracker_.new_feats(); }
    /// Whether leaving it now would lose nothing.
    bool resumable() const { return world().expedition() != nullptr && context_->player != nullptr && eligible(); }
    bool finished() const { return saved_.has_value(); }

private:
    void open_writer();
    void note_earnings();
    void note_end();
    ScoreAndProgress earnings() const;
    bool eligible() const;
    bool false_start() const;

    const ContentAndSaves* context_;
    Recording recording_;
    InputSource* source_;
    ProgressTracker tracker_;
    std::unique_ptr<ReplayWriter> writer_;
    std::optional<SavedRun> saved_;
    std::vector<ExpeditionRecord> ended_;  ///< Its entry in the logbook. Every later note repeats it.
    std::uint64_t seed_of_the_day_;
    bool players_own_;
    bool abandoned_ = false;
    bool caught_up_ = false;
    std::optional<std::pair<int, Result>> noted_;  ///< The turnings and the result, as of the journal's last note.
};

}  // namespace turncoat
