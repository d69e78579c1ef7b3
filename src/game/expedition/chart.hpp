// An Expedition's map. It is drawn whole from the seed before the run starts, and never changes.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/fixed_vector.hpp"
#include "game/definitions/expedition.hpp"
#include "game/stage/stage_sequence.hpp"

namespace turncoat {

struct Stop {
    bool has_fight() const { return kind != StopKind::dock && kind != StopKind::signal; }
    StageSegment segment() const { return {scenery, first_tick, {&plan, 0, plan.spawns.size()}}; }

    StopKind kind = StopKind::patrol;
    std::size_t act = 0;  ///< These three count from 0. An act's boss is in row Act::rows.
    std::size_t row = 0;
    std::size_t lane = 0;
    const Place* place = nullptr;
    std::vector<const HullKind*> hulls;  ///< That it promises.
    const HullKind* boss = nullptr;
    const Boon* twist = nullptr;
    const Signal* signal = nullptr;
    FixedVector<std::size_t, Act::lanes> leads_to;  ///< Among the chart's stops, from left to right.

    StageDef plan;
    std::size_t scenery = 0;  ///< Its place's stage, in the mode's list.
    int first_tick = 0;       ///< On that stage's clock.
};

struct Chart {
    static constexpr std::size_t stops_in_act = Act::rows * Act::lanes + 1;

    Stop anchorage;                     ///< Where the run starts. Nothing happens there.
    std::vector<Stop> stops;            ///< Act by act, row by row, and from left to right.
    std::vector<const Boon*> upgrades;  ///< That can be offered.
};

/// A run's random numbers for one purpose, so that drawing more for one changes nothing about another.
enum class Stream : std::uint8_t { map, waves, offers };
Random stream_of(std::uint64_t seed, Stream purpose, std::size_t index = 0);

Chart draw_chart(const ExpeditionRules& rules, const Run& run, const RunOptions& options);

}  // namespace turncoat
