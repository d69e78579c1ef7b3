// The player's options, kept in settings.toml.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "profile/options.hpp"
#include "profile/save_file.hpp"

namespace turncoat {

/// Never throws: when the disk fails, the options carry on in memory and `save_error()` says why.
class Settings {
public:
    /// Creates neither the folder nor the file until an option is changed.
    explicit Settings(const std::filesystem::path& data_folder);

    const Options& options() const { return options_; }

    /// Writes only what has changed, so it keeps comments, unknown keys and another copy of the game's changes.
    void set(const Options& options);

    /// Writes any change that could not be saved before.
    void save();

    /// A message for each line that had a mistake when the file was loaded. None affects another line.
    const std::vector<std::string>& mistakes() const { return mistakes_; }

    /// What went wrong in loading, or in the latest `set`.
    SaveError save_error() const { return file_.save_error(); }
    /// The file and the cause, for standard error.
    const std::string& error_detail() const { return file_.error_detail(); }

private:
    SaveFile file_;
    Options options_;
    Options saved_;
    std::vector<std::string> mistakes_;
};

}  // namespace turncoat
