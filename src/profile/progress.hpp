// How far the player has come: what Continue, Practice and the hangar are made from.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/insertion_sort.hpp"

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

/// An Expedition that has ended.
struct ExpeditionRecord {
    std::string date;  ///< On which it set out. With the seed, it tells one run from another.
    std::string seed;
    std::int64_t tier = 1;
    std::string difficulty;
    std::string ship;
    bool won = false;
    std::int64_t stop = 1;  ///< The last that it reached.
    std::int64_t score = 0;
    std::vector<std::string> fleet{};  ///< Such as `wasp:ace`.
    std::vector<std::string> upgrades{};

    bool operator==(const ExpeditionRecord&) const = default;
};

struct Progress {
    bool tutorial_offered = false;
    bool tutorial_done = false;
    std::optional<Checkpoint> checkpoint{};
    std::set<std::string> stages{};                ///< That have been reached, by name.
    std::map<std::string, std::int64_t> turned{};  ///< How many of each hull.
    std::map<AttackKey, AttackRecord> attacks{};   ///< An attack that has been reached has an entry.
    std::set<std::string> feats{};
    std::set<std::string> upgrades{};  ///< That have been offered.
    std::set<std::string> signals{};
    std::vector<ExpeditionRecord> expeditions{};  ///< The oldest first.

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
        feats.insert(more.feats.begin(), more.feats.end());
        upgrades.insert(more.upgrades.begin(), more.upgrades.end());
        signals.insert(more.signals.begin(), more.signals.end());
        for (const ExpeditionRecord& run : more.expeditions) {
            if (std::ranges::count(expeditions, run) == 0) expeditions.push_back(run);
        }
    }
    /// For another copy of the same player's progress, which may count the same deeds. So the greater count stands.
    void merge(Progress other) {
        for (auto& [hull, count] : other.turned) count = std::max<std::int64_t>(count - turned[hull], 0);
        for (auto& [key, record] : other.attacks) {
            record.tries = std::max<std::int64_t>(record.tries - attacks[key].tries, 0);
            record.clears = std::max<std::int64_t>(record.clears - attacks[key].clears, 0);
        }
        if (checkpoint) other.checkpoint.reset();
        add(other);
        insertion_sort(expeditions, &ExpeditionRecord::date);
    }

    bool operator==(const Progress&) const = default;
};

/// By the name of the mod, which is empty for the base game.
using ProgressByMod = std::map<std::string, Progress>;

/// Version 2 added the checkpoint's `second_ship` and `bosses_turned`, and all that Expeditions keep.
constexpr int progress_version = 2;

/// `text` must be valid TOML. A wrong or missing field throws an Error.
ProgressByMod read_progress(std::string_view text, const std::string& file);

std::string write_progress(const ProgressByMod& all);

}  // namespace turncoat
