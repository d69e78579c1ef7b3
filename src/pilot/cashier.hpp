// When a pilot chooses to sacrifice, and whether its best ship follows.
#pragma once

#include <cstdint>

#include "pilot/observation.hpp"
#include "pilot/strategy.hpp"

namespace turncoat::pilot {

enum class CashOrder : std::uint8_t { wait, press, hold };

class Cashier {
public:
    explicit Cashier(Strategy strategy) : cashing_(strategy.cashing) {}

    /// Call it with each new observation, `ticks` after the last. `cornered` is whether a hit cannot be dodged.
    CashOrder decide(const Observation& observation, int ticks, bool cornered);

    /// Whether it is looking for thick fire to cash.
    bool hunting() const { return ticks_ripe_ > 0; }

private:
    CashOrder when_it_pays(const HudReadings& gauges, int ticks);

    Cashing cashing_;
    int ticks_ripe_ = 0;  ///< For which the chain has been high enough.
    int last_caught_ = 0;
};

}  // namespace turncoat::pilot
