#include "pilot/cashier.hpp"

#include <algorithm>
#include <utility>

namespace turncoat::pilot {
namespace {

constexpr int ripe_below_top = 2;
constexpr float ticks_of_patience = 600;

// Bullets in the blast, for a veteran: at first, and once its patience has run out.
constexpr float thick_fire = 70;
constexpr float thin_fire = 20;

// An ace is too good to spend on less than this many times as much, and a lone press pays too little for less.
constexpr float for_an_ace = 1.5f;
constexpr float for_a_press = 1.3f;

// The tougher the enemies, the more recruits' worth of fleet it wants left.
bool can_spare_best(const HudReadings& gauges) {
    constexpr float recruits_for_double_toughness = 24;
    const float reserve = recruits_for_double_toughness * (gauges.toughness - 1);
    return gauges.best_rank != Rank::recruit && static_cast<float>(gauges.fleet_value - gauges.best_value) >= reserve;
}

}  // namespace

CashOrder Cashier::decide(const Observation& observation, int ticks, bool cornered) {
    const HudReadings& gauges = observation.gauges;
    if (cashing_ == Cashing::never) return CashOrder::wait;
    if (cashing_ == Cashing::when_it_pays) {
        if (const CashOrder order = when_it_pays(gauges, ticks); order != CashOrder::wait) return order;
    }
    // Even a spender does not burn the charge that it needs for its next ally.
    const bool urgent = (cashing_ == Cashing::at_once && gauges.fleet_value > 0) || (cornered && !observation.own.safe);
    return urgent && gauges.can_sacrifice ? CashOrder::press : CashOrder::wait;
}

// It starts by asking for very thick fire, and settles for less the longer the chain stays high.
CashOrder Cashier::when_it_pays(const HudReadings& gauges, int ticks) {
    const bool ripe = gauges.chain > 1 && gauges.chain >= gauges.chain_top - ripe_below_top;
    if (!ripe) ticks_ripe_ = last_caught_ = 0;
    if (!ripe || !gauges.can_sacrifice || gauges.quote.pressed == 0) return CashOrder::wait;

    ticks_ripe_ += ticks;
    const bool holds = can_spare_best(gauges);
    float wanted = mix(thick_fire, thin_fire, std::min(static_cast<float>(ticks_ripe_) / ticks_of_patience, 1.0f));
    if (!holds) wanted *= for_a_press;
    if (holds && gauges.best_rank == Rank::ace) wanted *= for_an_ace;

    const bool still_thickening = gauges.quote.caught > std::exchange(last_caught_, gauges.quote.caught);
    if (static_cast<float>(gauges.quote.caught) < wanted || still_thickening) return CashOrder::wait;
    return holds ? CashOrder::hold : CashOrder::press;
}

}  // namespace turncoat::pilot
