// The score tables as TOML, and back.
#pragma once

#include <string>
#include <string_view>

#include "profile/score.hpp"

namespace turncoat {

constexpr int scores_version = 2;

/// The scores in the order written. `text` must be valid TOML; a wrong or missing field throws an Error.
ScoreTables read_scores(std::string_view text, const std::string& file);

std::string write_scores(const ScoreTables& tables);

}  // namespace turncoat
