// How far the player has come: what Continue, Practice and the hangar are made from.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace turncoat {

/// The stage at which the latest campaign was left.
struct Checkpoint {
    int stage = 1;
    std::string difficulty;
    std::string ship;
    int players = 1;
    std::string second_ship{};  ///< Empty for the same as the first player's.
    int bosses_turned = 0;      ///< Of the stages before it. They count towards the ending.

    bool operator==(const Checkpoint&) const = default;
};

struct AttackKey {
    std::string attack;
    std::string difficulty;

    auto operator<=>(const AttackKey&) const = default;
};

/// In Practice and in runs together. Only a try that was not assisted can be a clear.
struct AttackRecord {
    std::int64_t tries = 0;
    std::int64_t clears = 0;      ///< With its bonus: unhit, and in time.
    std::int64_t best_ticks = 0;  ///< The quickest of those, or 0.

    void add(const AttackRecord& more) {
        tries += more.tries;
        clears += more.clears;
        if (more.best_ticks > 0 && (best_ticks == 0 || more.best_ticks < best_ticks)) best_ticks = more.best_ticks;
    }
    bool operator==(const AttackRecord&) const = default;
};

struct Progress {
    bool tutorial_offered = false;
    bool tutorial_done = false;
    std::optional<Checkpoint> checkpoint{};
    std::set<std::string> stages{};                ///< That have been reached, by name.
    std::map<std::string, std::int64_t> turned{};  ///< How many of each hull.
    std::map<AttackKey, AttackRecord> attacks{};   ///< An attack that has been reached has an entry.

    /// Counts are summed, the best times kept, and a checkpoint takes the place of the one before.
    /// A negative count in `more` takes back turnings that were rewound.
    void add(const Progress& more) {
        tutorial_offered = tutorial_offered || more.tutorial_offered;
        tutorial_done = tutorial_done || more.tutorial_done;
        if (more.checkpoint) checkpoint = more.checkpoint;
        stages.insert(more.stages.begin(), more.stages.end());
        for (const auto& [hull, count] : more.turned) {
            turned[hull] += count;
            if (turned[hull] <= 0) turned.erase(hull);
        }
        for (const auto& [key, record] : more.attacks) attacks[key].add(record);
    }
    bool operator==(const Progress&) const = default;
};

/// By the name of the mod, which is empty for the base game.
using ProgressByMod = std::map<std::string, Progress>;

/// Version 2 added the checkpoint's `second_ship`.
constexpr int progress_version = 2;

/// `text` must be valid TOML. A wrong or missing field throws an Error.
ProgressByMod read_progress(std::string_view text, const std::string& file);

std::string write_progress(const ProgressByMod& all);

}  // namespace turncoat
