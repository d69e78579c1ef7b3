// Keeps one run safe in the player's folder: in a journal while it is played, and as a replay once it ends.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/file_lock.hpp"
#include "replay/journal.hpp"
#include "replay/replay_folder.hpp"

namespace turncoat {

/// It never throws, because a full disk must not stop the game. A journal that is not removed stays for `recover`.
class ReplayWriter {
public:
    ReplayWriter(ReplayFolder folder, const Recording& recording);

    /// Call it after each tick that is played.
    void follow(const Recording& recording);

    /// Keeps the text in the journal, for `recover` to hand back. It replaces any earlier note.
    void note(std::string_view text);

    /// Brings the journal up to the run's last tick.
    void flush(const Recording& recording);

    /// Returns where the replay now is, unless it could not be written.
    std::optional<std::filesystem::path> store(const Replay& replay, ReplayCategory shelf);

    /// Call it once all that the journal holds is stored elsewhere.
    void remove_journal();

    /// Why the run could not be kept, or nothing.
    const std::string& save_error() const { return save_error_; }

private:
    void write(const auto& to_journal);

    ReplayFolder folder_;
    std::filesystem::path journal_path_;
    std::optional<FileLock> lock_;
    std::optional<RecoveryJournal> journal_;
    std::string save_error_;
};

}  // namespace turncoat
