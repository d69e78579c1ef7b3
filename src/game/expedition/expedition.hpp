// The part of a World that is an Expedition: where it has been, what it holds, and what it is being asked.
#pragma once

#include <bitset>
#include <memory>
#include <optional>

#include "core/fixed_vector.hpp"
#include "game/expedition/chart.hpp"
#include "game/timer.hpp"

namespace turncoat {

class World;

enum class Question : std::uint8_t { none, route, upgrade, signal, dock, dismissal, trade };

struct Option {
    enum class Kind : std::uint8_t { stop, take, reroll, pass, repair, to_dismissal, to_trade, dismiss, give_up, back };

    Kind kind = Kind::pass;
    std::size_t stop = 0;
    const Boon* boon = nullptr;  ///< To take, or to give up.
    Id ally = Id::none;
};

/// It stays open for a moment before it listens and after it is answered, so that a replay shows it.
struct Choice {
    static constexpr int opening_ticks = 30;
    static constexpr int closing_ticks = 36;

    bool listening() const { return !opening.running() && !closing.running(); }

    Question question = Question::none;
    FixedVector<Option, PlayerInput::directions> options;  ///< Never empty.
    std::size_t answer = 0;                                ///< While it is closing.
    std::int64_t asked_at = 0;
    Timer opening;
    Timer closing;
};

struct HeldBoon {
    const Boon* boon = nullptr;
    std::array<int, Perks::most_triggers> causes_seen{};  ///< By each of its triggers, since that last acted.
    std::array<Timer, Perks::most_triggers> rests{};
};

struct ClassStanding {
    int hulls = 0;
    std::size_t bonuses = 0;  ///< How many of its two are held.
};

/// What bonuses ask about one player's fleet. It is worked out as each tick starts.
struct Situation {
    std::bitset<condition_count> holds;
    std::array<float, per_count> counts{};
    bool firing = false;
};

struct Arrival {
    FleetEntry ally;
    PlayerIndex seat = 0;
};

struct Expedition {
    const Stop& here() const { return route.empty() ? chart->anchorage : chart->stops[route.back()]; }
    const Act& act() const { return rules->acts[here().act]; }
    bool holds(const Boon& boon) const;
    int count(Boon::Source source) const;
    int count_to_give_up() const;
    void hash(Hasher& hasher) const;

    const ExpeditionRules* rules = nullptr;
    std::shared_ptr<const Chart> chart;
    FixedVector<std::size_t, Act::most*(Act::rows + 1)> route;
    int stops_done = 0;
    bool fight_begins = false;
    float fire_owed = 0;  ///< Bullets that the waves have fired ahead of their allowance.

    FixedVector<HeldBoon, 128> held;
    std::bitset<stat_count> modified;  ///< By any of those.
    std::array<ClassStanding, ShipClass::most> classes{};
    int hulls = 0;  ///< The different ones that count for classes.
    std::array<Situation, seat_count> situations{};

    FixedVector<Arrival, 32> arriving;   ///< When this tick ends.
    FixedVector<Arrival, 32> returning;  ///< At the next stop, from a sacrifice.
    /// The allies as they were when every flagship last flew, since a lost run has none. No rule reads it.
    FixedVector<Arrival, 32> last_fleet;

    Choice choice;
    int rerolls = 0;
    int offers_due = 0;
    int rare_offers_due = 0;
    std::size_t draws = 0;  ///< From the offers' random numbers, at this stop.
};

/// Nothing unless the run's mode is an Expedition.
std::optional<Expedition> plan_expedition(const Definitions& definitions, const Run& run, const RunOptions& options);

// Each of the rest needs a World that has one.

void begin_expedition_tick(World& world, const Input& input);
/// Call it once everything queued has landed.
void end_expedition_tick(World& world);

/// Lands the allies that are arriving, and brings classes, pips and bonuses into line with the fleet.
void settle_fleet(World& world);

}  // namespace turncoat
