// A finished run, and the tables that runs are ranked in.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

/// Runs are ranked only against others of the same mode, difficulty, flagships, mod, number of players and ruleset.
struct ScoreTableKey {
    std::string mode;
    std::string difficulty;
    std::string ship;
    std::string mod{};  ///< Empty for the base game.
    int players = 1;
    int ruleset = 1;
    std::string second_ship{};  ///< Empty unless two flagships differed. It is then the later in alphabetical order.

    auto operator<=>(const ScoreTableKey&) const = default;
};

struct Score {
    std::int64_t points = 0;
    int stage = 0;  ///< The last one reached.
    bool cleared = false;
    int turned = 0;
    std::int64_t ticks = 0;
    std::string date;
    bool assisted = false;
    std::string replay{};  ///< Its path within the replays folder, if it was kept.
    std::string name{};

    bool operator==(const Score&) const = default;
};

using ScoreTables = std::map<ScoreTableKey, std::vector<Score>>;

constexpr int scores_version = 2;

/// The scores in the order written. `text` must be valid TOML; a wrong or missing field throws an Error.
ScoreTables read_scores(std::string_view text, const std::string& file);

std::string write_scores(const ScoreTables& tables);

}  // namespace turncoat
