// The player's progress, kept in progress.toml.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "profile/progress.hpp"
#include "profile/save_file.hpp"

namespace turncoat {

/// Never throws: when the disk fails, progress carries on in memory and `save_error()` says why.
class ProgressFile {
public:
    using Change = std::function<void(Progress&)>;

    /// Creates neither the folder nor the file until something changes.
    explicit ProgressFile(const std::filesystem::path& data_folder);

    /// Valid until the next `update`.
    const Progress& of(const std::string& mod) const;

    /// Makes the change to what is on disk, so another copy of the game loses nothing. The change is kept and made
    /// again until it has been saved, so it must own what it captures.
    void update(const std::string& mod, Change change);

    /// Adds one mod's progress to another's, whose checkpoint stands if it has one.
    void move(const std::string& from, const std::string& to);

    /// Writes any change that could not be saved before.
    void save();

    /// What went wrong in loading, or in the latest `update`.
    SaveError save_error() const { return file_.save_error(); }
    /// The file and the cause, for standard error.
    const std::string& error_detail() const { return file_.error_detail(); }

private:
    SaveFile file_;
    ProgressByMod all_;
    Progress none_;
    std::vector<std::function<void(ProgressByMod&)>> unsaved_;
};

}  // namespace turncoat
