// One run of the game, as a value: a copy is a snapshot, and the same inputs give the same bits everywhere.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "core/random.hpp"
#include "game/collision/broad_phase.hpp"
#include "game/event.hpp"
#include "game/expedition/expedition.hpp"
#include "game/input_latch.hpp"
#include "game/objects/bullet.hpp"
#include "game/objects/fleet_state.hpp"
#include "game/objects/pickup.hpp"
#include "game/objects/ship.hpp"
#include "game/run_stats.hpp"
#include "game/stage/run.hpp"
#include "game/stage/stage_director.hpp"
#include "object/object_list.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {

/// How many of each thing storage is reserved for. Past that, storage grows.
struct Capacity {
    std::size_t ships = 0;
    std::size_t bullets = 0;
    std::size_t pickups = 0;
    std::size_t scripts = 0;
    std::size_t events = 0;
};

/// More than any shipped stage needs.
inline constexpr Capacity capacity_for_play{
    .ships = 192, .bullets = 2048, .pickups = 2048, .scripts = 2048, .events = 2048};

enum class Result : std::uint8_t { running, cleared, lost };

constexpr std::string_view word_for(Result result) {
    constexpr std::array words{"running", "cleared", "lost"};
    return words[static_cast<std::size_t>(result)];
}

/// What multiplies every score, under rules that have a chain.
struct Chain {
    void hash(Hasher& hasher) const { hasher.add(level, idle); }

    int level = 1;
    int idle = 0;  ///< Ticks towards its next drop.
};

/// What perks and boons multiply the enemy's numbers by. It is worked out once a tick, since every bullet asks.
struct Pressure {
    float health = 1;
    float tempo = 1;
    float speed = 1;
    float bullets = 1;  ///< The most that can be alive.
};

/// It holds the state. The rules are the components, and the functions in rules/.
class World {
    // First, because the members below are made from them.
    std::shared_ptr<const Definitions> definitions_;
    Run run_;
    std::optional<Expedition> expedition_;

public:
    using Objects = ObjectList<World, Input, Player, Enemy, Bullet, Pickup>;

    /// Throws an Error if the options name something that the definitions lack.
    World(std::shared_ptr<const Definitions> definitions, const RunOptions& options);

    /// A new World has `capacity_for_play`, and a copy only as much as it holds.
    void reserve(const Capacity& room);

    /// One sixtieth of a second. Does nothing once the run has a result.
    void step(const Input& input);

    /// Applies the births, deaths and turnings that are queued. `step` ends with it.
    void commit();

    void draw(DrawList& list) const;
    std::uint64_t hash() const;

    const Definitions& definitions() const { return *definitions_; }
    const Rules& rules() const { return definitions_->rules; }
    const Run& run() const { return run_; }
    const Mode& mode() const { return *run_.mode; }
    const Difficulty& difficulty() const { return *run_.difficulty; }

    std::int64_t tick() const { return tick_; }

    /// Null in any other mode.
    const Expedition* expedition() const { return expedition_ ? &*expedition_ : nullptr; }
    Expedition* expedition() { return expedition_ ? &*expedition_ : nullptr; }
    /// The Choice that is open, if one is. Until it has been answered, nothing else runs.
    const Choice* choice() const;
    bool pressed(PlayerIndex seat, Button button) const { return latch_.pressed(seat, button); }

    /// How much harder the segments behind it have made the run. It adds to $rank, and to the rate and speed of fire.
    float fever() const { return mode().fever * static_cast<float>(stage.segments_done()); }

    /// How many of the run's players have not given up their seats.
    int players_present() const;

    /// Multiplies the health of an enemy that appears now.
    float toughness() const;

    /// How many ticks of its pattern and its reload a hostile weapon gets through in one.
    float tempo() const;

    /// What to give DrawList::reset for a frame that is `between_ticks` of the way to the next tick.
    float draw_progress(float between_ticks) const;

    const Player* flagship(PlayerIndex seat) const { return objects.find<Player>(fleets[seat].flagship); }
    Player* flagship(PlayerIndex seat) { return objects.find<Player>(fleets[seat].flagship); }

    /// Of those on the field.
    Player* nearest_flagship(Vec2 point);

    /// Where a seat's flagship starts, and returns.
    Vec2 start_of(PlayerIndex seat) const;
    /// Where a flagship and its allies can fly.
    Rect reachable_area() const { return mode().area.grown(-rules().flagship.edge); }

    /// The oldest, if there are several.
    const Enemy* boss() const;

    /// What happened in the latest tick.
    std::span<const Event> events() const { return events_; }
    void report(const Event& event) { events_.push_back(event); }

    /// Call it before the script is released.
    void report_runaway(pattern::ScriptId script, Vec2 position);

    /// `file:line: runaway pattern: why` for the latest runaway event, or empty. It is no part of the hash.
    const std::string& last_runaway() const { return last_runaway_; }

    Objects objects;
    pattern::BulletVm scripts;
    std::vector<pattern::Shot> fired;  ///< Scratch space for running a script. Empty between ticks.
    int script_steps = 0;              ///< What all scripts together may still do in this tick.
    Random random;
    StageDirector stage;
    BroadPhase broad_phase;
    std::array<FleetState, seat_count> fleets;
    RunStats stats;
    Chain chain;
    float heat = 0;  ///< From 0 to 1.
    Pressure pressure;
    int hostile_bullets = 0;
    Timer offer;  ///< Of a continue. While it runs, nothing else does.
    Result result = Result::running;

private:
    void run_tick(const Input& input);

    InputLatch latch_;
    std::int64_t tick_ = 0;
    std::vector<Event> events_;
    std::string last_runaway_;
    std::int64_t last_runaway_tick_ = -1;
};

}  // namespace turncoat
