// Makes an Observation as poor as a Skill says: late, narrow and a little off.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "game/input.hpp"
#include "pilot/observation.hpp"
#include "pilot/skill.hpp"

namespace turncoat::pilot {

class ObservationNoise {
public:
    ObservationNoise(const Skill& skill, std::uint64_t seed);

    /// Call it every tick, with the controls that led up to it, and with its sight if a guess will be made from that.
    void take_in(const Observation* observation, PlayerInput last_controls);

    /// The pilot's guess at the present. Like a person, it knows what its hands have done since the sight that has
    /// got through to it, and expects everything else to have carried on as it was.
    const Observation& guess();

private:
    struct Moment {
        Observation observation;
        PlayerInput led_here;
    };

    const Moment& ticks_ago(int ticks) const;
    void narrow();
    void blur();
    void catch_up();

    Skill skill_;
    Random random_;
    std::vector<Moment> memory_;  ///< A ring.
    std::size_t latest_ = 0;
    Observation guess_;
};

/// How far those controls move a ship in a tick.
Vec2 step_of(const OwnShip& own, PlayerInput controls);

}  // namespace turncoat::pilot
