// What a run has earned that is not yet in the player's files. The run's journal holds a copy, in case of a crash.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profile/progress.hpp"
#include "profile/score.hpp"

namespace turncoat {

struct ScoreAndProgress {
    ScoreTableKey table;           ///< Its `mod` is also whose progress this is.
    std::optional<Score> score{};  ///< None if the run is not ranked.
    Progress progress{};
};

/// As TOML, in the formats of scores.toml and progress.toml together.
std::string write_earnings(ScoreAndProgress earnings);

/// Throws an Error that names `file` if the text is anything else.
ScoreAndProgress read_earnings(std::string_view text, const std::string& file);

}  // namespace turncoat
