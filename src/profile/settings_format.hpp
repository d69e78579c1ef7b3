// Reads options from settings.toml as people type it, and writes changes into it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "profile/options.hpp"
#include "profile/save_file.hpp"

namespace turncoat {

/// The file counts as damaged only if it is not text, or has lines and no setting among them.
SaveFile::Format settings_format();

struct StoredSettings {
    Options options;
    std::vector<std::string> mistakes;  ///< Each names its line, and says what came of it.
};

StoredSettings read_settings(std::string_view bytes, const std::string& file);

/// The stored text with only the differences written into it, and without its version and its `[end]`.
std::string write_settings(std::string_view stored, const Options& before, const Options& now);

}  // namespace turncoat
