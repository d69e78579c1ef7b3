// How runs meet the score tables.
#pragma once

#include <cstdint>

#include "game/world.hpp"
#include "profile/score.hpp"
#include "replay/recording.hpp"
#include "session/content_and_saves.hpp"

namespace turncoat {

/// A grid mode is scored alike whatever the rules say, so it keeps the first.
int ruleset_of(const Mode& mode, const Rules& rules);

/// Under the installed rules. Each mod has tables of its own, and so has each pair of flagships, in whichever seats.
ScoreTableKey table_of(const ContentAndSaves& context, const Run& run);

/// 0 if there are no scores to hand.
std::int64_t best_score(const ContentAndSaves& context, const Run& run);

/// The same under the World's own rules, which for a replay may not be the installed ones.
std::int64_t best_score(const ContentAndSaves& context, const World& world);

/// Whether it was played with the gameplay of the installed game.
bool is_installed(const ReplayHeader& header, const Content& content);

/// Whether the player has flown it from its start, in the game that was then installed. Only such a run earns anything.
/// It hashes every gameplay file, so ask once for a run.
bool is_players_own(const Recording& recording, const Content& content);

/// The run so far, as a row of the records.
Score score_of(const Recording& recording, const std::string& name);

}  // namespace turncoat
