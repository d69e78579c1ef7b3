// Everything that the game keeps for the player, in one folder.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "profile/progress_file.hpp"
#include "profile/score_and_progress.hpp"
#include "profile/scores.hpp"
#include "profile/settings.hpp"
#include "replay/replay_folder.hpp"
#include "replay/replay_writer.hpp"
#include "session/suspended_runs.hpp"

namespace turncoat {

/// What became of a finished run.
struct SavedRun {
    std::optional<int> place;  ///< In the records, from 0.
    bool replay_lost = false;
    Score score{};  ///< As it was entered there.
};

/// Nothing here throws. Screens say what a failure means for the player, and a complaint says which file, and why.
class PlayerFiles {
public:
    /// Also recovers the replay, the score and the progress of each run that a crash or a kill cut short.
    explicit PlayerFiles(std::filesystem::path data_folder);

    /// Stores a run that is over, and enters its score if it has one that is good enough.
    SavedRun save_run(std::unique_ptr<ReplayWriter> writer, const Replay& replay, const ScoreAndProgress& earned);

    /// Keeps an Expedition to be resumed. If that fails its journal stays, and the next launch tries again.
    void suspend_run(ReplayWriter& writer, const Replay& replay, const std::string& mod);

    /// For an online run that is joined again after a crash: takes back the record or the suspended Expedition that its
    /// first part left. Returns whether there was such a part.
    bool withdraw_cut_short(const Recording& rejoined, const ScoreTableKey& table);

    /// Writes whatever could not be saved before, now that the disk may have room. Call it before quitting.
    void retry_saves();

    /// Whether this launch recovered what a player's run had earned.
    bool recovered_a_run() const { return recovered_a_run_; }

    /// Keeps it for good. Returns where, unless it cannot be written.
    std::optional<std::filesystem::path> save_replay(const Replay& replay, const std::string& name);

    /// An empty message is no complaint, and one that has been made before is not made again.
    void complain(const std::string& message);

    /// Those that are new since the last call, for standard error.
    std::vector<std::string> take_complaints();

    std::filesystem::path folder;
    Scores scores;
    Settings settings;
    ProgressFile progress;
    ReplayFolder replays;
    SuspendedRuns suspended;
    std::filesystem::path mods_folder;
    std::filesystem::path screenshots_folder;

private:
    struct EndedRun {
        std::unique_ptr<ReplayWriter> writer;
        Replay replay;
        ScoreAndProgress earned;
        ReplayCategory shelf;
        bool replay_lost;
    };

    ReplayCategory shelf_for(const ScoreAndProgress& earned) const;
    /// Removes the run's journal if its replay and its score are on disk, and otherwise keeps it for `retry_saves`.
    void close_run(EndedRun run);
    void restore_run(const JournalContents& contents, const std::string& file);
    void restore_score(const ScoreAndProgress& earned, const std::filesystem::path& replay);

    std::vector<EndedRun> unsaved_runs_;
    bool recovered_a_run_ = false;
    std::vector<std::string> complaints_;
    std::ptrdiff_t taken_ = 0;
};

}  // namespace turncoat
