// The tally of a run: what it has scored and how, and what ended each life.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <vector>

#include "game/definitions/kinds.hpp"
#include "game/input.hpp"

namespace turncoat {

enum class ScoreSource : std::uint8_t { kills, turnings, promotions, cash, grazes, medals, attacks, speed, survivors };

inline constexpr std::size_t score_source_count = static_cast<std::size_t>(ScoreSource::survivors) + 1;

constexpr std::string_view word_for(ScoreSource source) {
    constexpr std::array<std::string_view, score_source_count> words{
        "kills", "turnings", "promotions", "cash", "grazes", "medals", "attacks", "speed", "survivors"};
    return words[static_cast<std::size_t>(source)];
}

struct ScoreBreakdown {
    std::int64_t operator[](ScoreSource source) const { return points[static_cast<std::size_t>(source)]; }
    std::int64_t& operator[](ScoreSource source) { return points[static_cast<std::size_t>(source)]; }
    std::int64_t total() const { return std::accumulate(points.begin(), points.end(), std::int64_t{0}); }

    std::array<std::int64_t, score_source_count> points{};
    std::int64_t offered = 0;  ///< The face value of every ship and attack that came. A grade is measured against it.
};

/// What struck a flagship.
struct HitCause {
    const HullKind* hull = nullptr;      ///< That fired it, if that is known, or that rammed.
    const BulletKind* bullet = nullptr;  ///< Null for a ramming.
    const Attack* attack = nullptr;      ///< That was under way.
};

struct Death {
    HitCause cause;
    PlayerIndex seat = 0;
    int stage = 1;  ///< As StageDirector::number counts.
    std::int64_t tick = 0;
};

struct RunStats {
    static constexpr std::int64_t greatest_score = std::int64_t{1} << 53U;  ///< That numbers in files hold exactly.

    std::int64_t score = 0;
    int kills = 0;
    int turned = 0;
    int deaths = 0;
    int grazes = 0;
    int medals = 0;
    int extra_lives = 0;
    int peak_bullets = 0;  ///< Hostile ones.
    std::int64_t survivor_payout = 0;
    int continues = 0;
    std::int64_t forfeited = 0;  ///< The best score that a continue has wiped.
    int stage_bosses_turned = 0;
    std::vector<const HullKind*> fallen_captains;  ///< Whose surrender was refused.

    // No rule reads the rest, so they are no part of the hash.
    int sacrifices = 0;
    int promotions = 0;
    int best_chain = 1;
    int bosses_turned = 0;
    std::int64_t best_cash = 0;
    ScoreBreakdown run;    ///< Since the last continue.
    ScoreBreakdown stage;  ///< Of the present segment.
    std::array<std::int64_t, seat_count> by_seat{};
    std::vector<Death> death_log;

    void hash(Hasher& hasher) const {
        hasher.add(score, kills, turned, deaths, grazes, medals, extra_lives, peak_bullets, survivor_payout, continues,
                   forfeited);
        if (stage_bosses_turned > 0) hasher.add(stage_bosses_turned);
        for (const HullKind* captain : fallen_captains) hasher.add(Name(captain->name));
    }
};

}  // namespace turncoat
