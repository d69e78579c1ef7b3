// Progress as TOML, and back.
#pragma once

#include <string>
#include <string_view>

#include "profile/progress.hpp"

namespace turncoat {

constexpr int progress_version = 1;

/// `text` must be valid TOML. A wrong or missing field throws an Error.
ProgressByMod read_progress(std::string_view text, const std::string& file);

std::string write_progress(const ProgressByMod& all);

}  // namespace turncoat
