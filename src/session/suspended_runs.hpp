// Expeditions that were left part of the way through. Each is kept as a replay, which resuming plays to its end.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "replay/replay.hpp"

namespace turncoat {

/// A run has one file for as long as it lasts, so starting another never costs the first. `mod` is empty for none.
class SuspendedRuns {
public:
    explicit SuspendedRuns(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Throws an Error if it cannot be written.
    void keep(const Replay& replay, const std::string& mod) const;

    /// Whether the file of that run has got further than this copy of it.
    bool is_ahead_of(const ReplayHeader& header, const std::string& mod) const;

    /// For a run that has ended, and is stored elsewhere.
    void drop(const ReplayHeader& header, const std::string& mod) const;

    /// Makes one mod's runs another's. One that the other already has stays where it is.
    void move(const std::string& from, const std::string& to) const;

    /// The one that set out last.
    std::optional<std::filesystem::path> latest(const std::string& mod) const;

    /// Renames one that cannot be read, so that it is no longer offered and is not lost.
    static void set_aside(const std::filesystem::path& path);

private:
    std::vector<std::filesystem::path> files_of(const std::string& mod) const;
    std::filesystem::path path_of(const ReplayHeader& header, const std::string& mod) const;

    std::filesystem::path folder_;
};

/// Whether it is an Expedition with a stop behind it or under way, and no result.
bool can_be_suspended(const Replay& replay);

}  // namespace turncoat
