// The player's replays on disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/replay.hpp"

namespace turncoat {

/// Only `latest` is ever thinned out.
enum class Shelf : std::uint8_t {
    named,    ///< The folder itself: saved by name, or put there by the player.
    records,  ///< Tied to a high score.
    latest,
};

class ReplayFolder {
public:
    static constexpr std::size_t latest_kept = 20;

    struct Entry {
        std::filesystem::path path;
        Shelf shelf = Shelf::named;
        std::optional<ReplayHeader> header;  ///< Nothing if the file cannot be read.
        std::string problem;                 ///< Why not.
    };

    /// Creates nothing until there is something to keep.
    explicit ReplayFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& path() const { return folder_; }

    /// The newest first, and those that cannot be read last.
    std::vector<Entry> list() const;

    /// Stores a replay, and returns where. No file is ever replaced: a name that is taken gets a number.
    /// With no name it is called after its date and mode. Throws an Error if it cannot be written.
    std::filesystem::path store(const Replay& replay, Shelf shelf, const std::string& name = {}) const;

    /// Seals the journals that a crash or a kill left behind, but none that another copy of the game is writing.
    /// Returns a message for each that could not be sealed. Such a journal is kept.
    std::vector<std::string> recover() const;

    /// A path that no other journal has.
    std::filesystem::path new_journal() const;

private:
    std::filesystem::path folder_of(Shelf shelf) const;
    void thin_out(const std::filesystem::path& newest) const;
    void seal(const std::filesystem::path& journal) const;

    std::filesystem::path folder_;
};

/// The lock that is held for as long as a journal is being written.
std::filesystem::path lock_of(const std::filesystem::path& journal);

}  // namespace turncoat
