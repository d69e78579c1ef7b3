// The player's replays on disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "replay/journal.hpp"
#include "replay/replay.hpp"

namespace turncoat {

/// Only `latest` is ever thinned out.
enum class ReplayCategory : std::uint8_t {
    named,    ///< The folder itself: saved by name, or put there by the player.
    records,  ///< Tied to a high score.
    latest,
};

class ReplayFolder {
public:
    static constexpr std::size_t latest_kept = 20;
    /// Of the older ones, so that a string of restarts cannot push out a long run.
    static constexpr std::size_t longest_kept = 10;
    static constexpr std::int64_t ticks_worth_keeping = std::int64_t{60} * ticks_per_second;
    static constexpr std::size_t headers_read_at_once = 50;

    struct Entry {
        /// Fills in `header` or `problem`, unless that has been done.
        void read();

        /// What the player called it, or else its file's name.
        std::string name() const;

        std::filesystem::path path;
        ReplayCategory shelf = ReplayCategory::named;
        std::optional<ReplayHeader> header{};
        std::string problem{};  ///< Why it cannot be read.
    };

    /// Creates nothing until there is something to keep.
    explicit ReplayFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& path() const { return folder_; }

    /// A replay's path within the folder, by which a score names it.
    std::string relative_path(const std::filesystem::path& replay) const;

    /// The newest first. Only the first `headers_read_at_once` are read, and those of them that cannot be come after
    /// the others. The rest are placed by the date in their names, or else by when they were written.
    std::vector<Entry> list() const;

    /// Stores a replay, and returns where. No file is ever replaced: a name that is taken gets a number.
    /// With no name it is called after its date and mode. Throws an Error if it cannot be written.
    std::filesystem::path store(Replay replay, ReplayCategory shelf, const std::string& name = {}) const;

    /// Stores what a journal held, or throws an Error.
    using Restore = std::function<void(const JournalContents& contents, const std::string& file)>;

    /// Restores and removes the journals that a crash or a kill left behind, but none that another copy of the game is
    /// writing. Returns a message for each that could not be restored. Such a journal is kept.
    std::vector<std::string> recover(const Restore& restore) const;

    /// A path that no other journal has.
    std::filesystem::path new_journal() const;

private:
    std::filesystem::path folder_of(ReplayCategory shelf) const;
    void thin_out(const std::filesystem::path& newest) const;

    std::filesystem::path folder_;
};

/// The lock that is held for as long as a journal is being written.
std::filesystem::path lock_of(const std::filesystem::path& journal);

}  // namespace turncoat
