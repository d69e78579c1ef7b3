// What there is to practise, and how much of it the player has reached.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "game/stage/run.hpp"
#include "profile/progress.hpp"

namespace turncoat {

/// A whole stage, or one attack in it.
struct PracticeEntry {
    std::optional<BossAttackRef> attack;
    bool open = false;
};

/// The run's first stage, and then each of its attacks. One that is reached on any difficulty is open on all.
std::vector<PracticeEntry> exercises_of(const Definitions& definitions, const Run& run, const Progress& progress);

bool has_turned(const Progress& progress, const std::string& hull);

AttackRecord record_of(const Progress& progress, const Attack& attack, const Difficulty& difficulty);

/// "14.35 s". A best time is often beaten by less than a second.
std::string exact_time(const Strings& strings, std::int64_t ticks);
/// The same for the record's best, or a dash if it has none.
std::string best_time(const Strings& strings, const AttackRecord& record);
/// Its tries, clears and best time in one line.
std::string record_line(const Strings& strings, const AttackRecord& record);

/// The name of the run's attack, or else of its stage.
std::string_view exercise_title(const Content& content, const Run& run);

}  // namespace turncoat
