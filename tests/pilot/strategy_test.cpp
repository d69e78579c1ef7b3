// What each strategy wants, given only an Observation.
#include <doctest/doctest.h>

#include "pilot/cashier.hpp"
#include "pilot/recruiter.hpp"
#include "pilot/smart_pilot.hpp"

namespace turncoat::pilot {
namespace {

Observation at_top_of_chain(int bullets) {
    return {.gauges = {.can_sacrifice = true,
                       .chain = 8,
                       .chain_top = 8,
                       .quote = {1000, 4000, bullets},
                       .fleet_value = 10,
                       .best_value = 9,
                       .best_rank = Rank::ace}};
}

// Once the fire has stopped thickening.
CashOrder order_of(Strategy strategy, const Observation& observation, bool cornered = false) {
    Cashier cashier(strategy);
    cashier.decide(observation, 3, cornered);
    return cashier.decide(observation, 3, cornered);
}

}  // namespace

TEST_CASE("the planner holds the button in thick fire at a high chain, and otherwise waits") {
    Observation observation = at_top_of_chain(120);
    CHECK(order_of(planner, observation) == CashOrder::hold);
    CHECK(order_of(planner, at_top_of_chain(10)) == CashOrder::wait);

    observation.gauges.toughness = 2;
    CHECK(order_of(planner, observation) == CashOrder::press);
    observation.gauges.chain = 3;
    CHECK(order_of(planner, observation) == CashOrder::wait);
}

TEST_CASE("the hoarder sacrifices only when cornered, the spender at once, and a barred pilot never") {
    CHECK(order_of(hoarder, at_top_of_chain(120)) == CashOrder::wait);
    CHECK(order_of(hoarder, at_top_of_chain(0), true) == CashOrder::press);
    CHECK(order_of(spender, at_top_of_chain(0)) == CashOrder::press);
    CHECK(order_of({.cashing = Cashing::never}, at_top_of_chain(120), true) == CashOrder::wait);
}

TEST_CASE("the planner keeps its last turning for a ship that completes a set, and the hoarder takes the first offer") {
    Observation observation{.gauges = {.free_slots = 4, .can_turn = true, .turnings = 1},
                            .enemies = {{.slots = 1, .marked = true}, {.slots = 1, .prospect = Enlistment::promoted}}};
    CHECK(Recruiter(expert, hoarder, 1).wants_marked_ship(observation));
    CHECK_FALSE(Recruiter(expert, planner, 1).wants_marked_ship(observation));
    observation.gauges.turnings = 2;
    CHECK(Recruiter(expert, planner, 1).wants_marked_ship(observation));
}

TEST_CASE("a pilot asks to see only the tick that it will think about, and the bullets of the one before") {
    SmartPilot mind(novice, 1);
    int full_looks = 0;
    int glances = 0;
    for (int tick = 0; tick < 10 * novice.hold; ++tick) {
        if (mind.attention().ships) CHECK((tick + novice.lag) % novice.hold == 0);
        full_looks += mind.attention().ships ? 1 : 0;
        glances += mind.attention().bullets ? 1 : 0;
        mind.decide({});
    }
    CHECK(full_looks == 10);
    CHECK(glances == 20);
}

}  // namespace turncoat::pilot
