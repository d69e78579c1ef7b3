#include "pilot/influence_map.hpp"

#include "support/printers.hpp"

namespace turncoat::pilot {

TEST_CASE("an influence map is highest where the bullets are going, and slopes away from there and from the walls") {
    Observation observation;
    for (int i = 0; i < 30; ++i) observation.bullets.push_back({.position = {200, 300}, .velocity = {0, 2}});
    InfluenceMap map;
    map.foresee(observation);
    CHECK(map.at({200, 390}) > map.at({200, 300}));
    CHECK(map.at({200, 390}) > map.at({235, 390}));
    CHECK(map.at({235, 390}) > map.at({245, 390}));
    CHECK(map.at({320, 390}) == 0);
    CHECK(map.at({470, 390}) > map.at({420, 390}));
}

}  // namespace turncoat::pilot
