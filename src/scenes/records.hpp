// How runs meet the score tables.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "game/world.hpp"
#include "profile/score.hpp"
#include "profile/trouble.hpp"
#include "replay/recording.hpp"
#include "scenes/scenes.hpp"
#include "scenes/ui/screen.hpp"

namespace turncoat {

/// Each mod has tables of its own.
ScoreTableKey table_of(const Services& services, const Run& run);

/// 0 if there are no scores to hand.
std::int64_t best_score(const Services& services, const Run& run);

/// The highest that a run's score has stood, before a continue or since.
std::int64_t best_of(const Tally& tally);

/// Whether it was played with the gameplay of the installed game.
bool is_installed(const ReplayHeader& header, const Content& content);

/// The run so far, as a row of the records.
Score score_of(const Recording& recording, const std::string& name);

/// What a message says is wrong with a file, without the path that it starts with, which would leave no room on screen.
std::string_view reason_in(std::string_view message, const std::filesystem::path& path);

/// Shows the line of the screen's "trouble" layer that says what has gone wrong, if anything has.
void show_trouble(Trouble trouble, Screen& screen);
/// The same, for the scores.
void show_trouble(const Services& services, Screen& screen);

}  // namespace turncoat
