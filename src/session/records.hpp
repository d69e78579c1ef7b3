// How runs meet the score tables.
#pragma once

#include <cstdint>

#include "game/world.hpp"
#include "profile/score.hpp"
#include "replay/recording.hpp"
#include "session/content_and_saves.hpp"

namespace turncoat {

/// Each mod has tables of its own.
ScoreTableKey table_of(const ContentAndSaves& context, const Run& run);

/// 0 if there are no scores to hand.
std::int64_t best_score(const ContentAndSaves& context, const Run& run);

/// The highest that a run's score has stood, before a continue or since.
std::int64_t best_of(const RunStats& stats);

/// Whether it was played with the gameplay of the installed game.
bool is_installed(const ReplayHeader& header, const Content& content);

/// The run so far, as a row of the records.
Score score_of(const Recording& recording, const std::string& name);

}  // namespace turncoat
