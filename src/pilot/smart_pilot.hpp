// The mind of the pilots that play to win: it looks, picks a goal, finds a way there, and presses the buttons.
#pragma once

#include <cstdint>

#include "game/input.hpp"
#include "pilot/cashier.hpp"
#include "pilot/dodge_planner.hpp"
#include "pilot/observation_noise.hpp"
#include "pilot/recruiter.hpp"

namespace turncoat::pilot {

class SmartPilot {
public:
    SmartPilot(const Skill& skill, std::uint64_t seed, Strategy strategy = hoarder)
        : skill_(skill),
          strategy_(strategy),
          noise_(skill, seed),
          planner_(skill, strategy.keeps_clear),
          recruiter_(skill, strategy, seed),
          cashier_(strategy) {}

    /// What the next `decide` will use. It thinks only now and then, and of one earlier tick.
    Attention attention() const;

    /// Call it every tick.
    PlayerInput decide(const Observation& observation);

private:
    PlayerInput think(const Observation& observation);
    Stance stance() const;
    void tap(PlayerInput& controls, Button button) const;

    Skill skill_;
    Strategy strategy_;
    ObservationNoise noise_;
    DodgePlanner planner_;
    Recruiter recruiter_;
    Cashier cashier_;
    PlayerInput held_;
    int phase_ = 0;          ///< Ticks since it last thought.
    int ticks_to_cash_ = 0;  ///< For which it keeps the sacrifice button down.
};

}  // namespace turncoat::pilot
