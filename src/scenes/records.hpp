// How runs meet the score tables.
#pragma once

#include <cstdint>
#include <optional>

#include "game/world.hpp"
#include "profile/score.hpp"
#include "scenes/services.hpp"
#include "scenes/ui/screen.hpp"

namespace turncoat {

ScoreTableKey table_of(const Run& run);

/// 0 if there are no scores to hand.
std::int64_t best_score(const Services& services, const Run& run);

/// Enters a finished run. Returns its place from 0, if it has one.
std::optional<int> record(const Services& services, const World& world);

/// "Campaign · Normal", or just "Classic" where difficulty plays no part.
std::string title_of(const Content& content, const Run& run);

/// Shows the line of the screen's "trouble" layer that says what has gone wrong with the scores, if anything has.
void show_trouble(const Services& services, Screen& screen);

}  // namespace turncoat
