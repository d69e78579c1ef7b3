// Everything that the game keeps for the player, in one folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "profile/progress_file.hpp"
#include "profile/scores.hpp"
#include "profile/settings.hpp"
#include "replay/replay_folder.hpp"

namespace turncoat {

/// Nothing here throws. Screens say what a failure means for the player, and a complaint says which file, and why.
class PlayerFiles {
public:
    /// Also makes replays of the runs that a crash or a kill cut short.
    explicit PlayerFiles(const std::filesystem::path& folder);

    /// Keeps it for good. Returns where, unless it cannot be written.
    std::optional<std::filesystem::path> save_replay(const Replay& replay, const std::string& name);

    /// An empty message is no complaint, and one that has been made before is not made again.
    void complain(const std::string& message);

    /// Those that are new since the last call, for standard error.
    std::vector<std::string> take_complaints();

    Scores scores;
    Settings settings;
    ProgressFile progress;
    ReplayFolder replays;
    std::filesystem::path mods_folder;
    std::filesystem::path screenshots_folder;

private:
    std::vector<std::string> complaints_;
    std::ptrdiff_t taken_ = 0;
};

}  // namespace turncoat
