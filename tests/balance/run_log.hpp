// What happened in one flight, written down by watching the World.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "game/world.hpp"

namespace turncoat::balance {

/// A point along a stage.
struct Place {
    int clock = 0;                   ///< The stage's, which stands still while a boss fights.
    const Attack* attack = nullptr;  ///< Of the boss that is fighting, if one is.
};

enum class Fate : std::uint8_t { shot_down, sacrificed, merged, retired, left_adrift, stolen, survived };

struct AllyLife {
    std::int64_t ticks = 0;
    Fate fate = Fate::survived;
};

struct AttackLog {
    enum class End : std::uint8_t { unfinished, unhit, spoiled, timed_out };

    const Attack* attack = nullptr;
    int ticks = 0;
    End end = End::unfinished;
};

/// A spell with no enemy and no hostile bullet in the field, while no boss is about and the stage is not over.
struct Lull {
    int ticks = 0;
    int from = 0;  ///< On the stage's clock.
};

class RunLog {
public:
    /// Call it after every step.
    void observe(const World& world);

    std::vector<Place> deaths;
    std::vector<AttackLog> bouts;
    std::map<Id, AllyLife> allies;
    Lull longest_lull;
    std::int64_t ticks_at_top = 0;                ///< Of the chain.
    std::map<int, int> peak_bullets;              ///< By the stage's number.
    std::vector<std::vector<FleetEntry>> fleets;  ///< At the end of each stage.

private:
    void note_deaths(const World& world);
    void note_bouts(const World& world);
    void note_allies(const World& world);
    void note_fleet(const World& world);
    void note_lull(const World& world);

    struct Serving {
        Id id = Id::none;
        bool adrift = false;
    };

    Place place_;
    std::array<Place, seat_count> struck_at_;
    bool in_bout_ = false;
    std::vector<Serving> serving_;
    Lull lull_;
};

}  // namespace turncoat::balance
