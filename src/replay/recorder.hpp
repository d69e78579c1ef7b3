// Keeps one run safe in the player's folder: in a journal while it is played, and as a replay once it ends.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/file_lock.hpp"
#include "replay/journal.hpp"
#include "replay/replay_folder.hpp"

namespace turncoat {

/// It never throws, because a full disk must not stop the game. A journal that is never sealed stays for `recover`.
class Recorder {
public:
    Recorder(ReplayFolder folder, const Recording& recording);

    /// Call it after each tick that is played.
    void follow(const Recording& recording);

    /// Stores the replay and removes the journal. Returns where it is, unless it failed or no tick was played.
    /// Only the first call does anything.
    std::optional<std::filesystem::path> seal(const Recording& recording, Shelf shelf);

    /// Why the run could not be kept, or nothing.
    const std::string& trouble() const { return trouble_; }

private:
    ReplayFolder folder_;
    std::filesystem::path journal_path_;
    std::optional<FileLock> lock_;
    std::optional<Journal> journal_;
    bool sealed_ = false;
    std::string trouble_;
};

}  // namespace turncoat
