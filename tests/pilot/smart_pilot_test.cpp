// These give a mind its Observation directly, with no World behind it.
#include "pilot/smart_pilot.hpp"

#include "support/printers.hpp"

namespace turncoat::pilot {
namespace {

Observation empty_sky() {
    return {.own = {.position = {240, 490},
                    .radius = 3,
                    .speed = 4.5f,
                    .focused_speed = 2.7f,
                    .area = {{12, 12}, {468, 628}},
                    .flying = true},
            .gauges = {.free_slots = 8, .can_turn = true, .can_sacrifice = true},
            .turning_range = 170};
}

// Bullets that close in from all round, with no room between them.
void surround(Observation& observation, float gap) {
    for (int degrees = 0; degrees < 360; degrees += 10) {
        const Vec2 outward = heading(static_cast<float>(degrees));
        observation.bullets.push_back(
            {.position = observation.own.position + outward * gap, .velocity = -outward * 3, .radius = 4});
    }
}

/// Flies for that long, and returns the least gap that there was to a bullet.
float fly(Observation& observation, const Skill& skill, int ticks) {
    SmartPilot aviator(skill, 1);
    float least = 1000;
    for (int tick = 0; tick < ticks; ++tick) {
        observation.own.position = observation.own.area.clamp(observation.own.position +
                                                              step_of(observation.own, aviator.decide(observation)));
        for (SeenBullet& bullet : observation.bullets) {
            bullet.position += bullet.velocity;
            least = std::min(
                least, distance(bullet.position, observation.own.position) - bullet.radius - observation.own.radius);
        }
    }
    return least;
}

Observation as_novice_sees(const Observation& observation) {
    ObservationNoise perception(novice, 1);
    for (int tick = 0; tick <= novice.lag; ++tick) perception.take_in(&observation, {});
    return perception.guess();
}

}  // namespace

TEST_CASE("novice answers nothing in under 15 ticks, whenever it happens") {
    int quickest = 1000;
    for (int start = 30; start < 36; ++start) {
        SmartPilot calm(novice, 1);
        SmartPilot alarmed(novice, 1);
        Observation observation = empty_sky();
        int tick = 0;
        for (; tick < 100; ++tick) {
            if (tick == start) surround(observation, 60);
            if (calm.decide(empty_sky()) != alarmed.decide(observation)) break;
        }
        quickest = std::min(quickest, tick - start);
    }
    CHECK(quickest == 15);
}

TEST_CASE("novice sees only the 12 nearest bullets, each 4 units from where it is") {
    Observation observation = empty_sky();
    const auto place = [&](int rank) { return observation.own.position - Vec2{0, 20 * static_cast<float>(rank + 1)}; };
    for (int rank = 19; rank >= 0; --rank) observation.bullets.push_back({.position = place(rank)});

    const Observation seen = as_novice_sees(observation);
    REQUIRE(seen.bullets.size() == 12);
    for (int rank = 0; rank < 12; ++rank) CHECK(distance(seen.bullets[rank].position, place(rank)) == about(4));
}

TEST_CASE("novice allows for how far a ship has flown since it saw it") {
    Observation observation = empty_sky();
    observation.enemies.push_back({.position = {100, 100}, .velocity = {2, 0}});
    CHECK(as_novice_sees(observation).enemies.at(0).position == Vec2{130, 100});
}

TEST_CASE("expert finds the one gap in a wall of bullets") {
    Observation observation = empty_sky();
    for (int x = 0; x <= 480; x += 8) {
        if (x > 290 && x < 310) continue;
        observation.bullets.push_back({.position = {static_cast<float>(x), 380}, .velocity = {0, 3}, .radius = 4});
    }
    CHECK(fly(observation, expert, 120) > 0);
}

TEST_CASE("expert steps off a lance's line") {
    Observation observation = empty_sky();
    observation.lines.push_back({.from = {240, 100}, .direction = {0, 1}, .radius = 4});
    fly(observation, expert, 20);
    CHECK(std::abs(observation.own.position.x - 240) > 7);
}

TEST_CASE("expert lines up under a target, and leaves it for a power-up") {
    Observation observation = empty_sky();
    observation.enemies.push_back({.position = {100, 100}, .radius = 15});
    fly(observation, expert, 60);
    CHECK(std::abs(observation.own.position.x - 100) < 15);

    observation.pickups.push_back({.position = {400, 400}, .power = true});
    fly(observation, expert, 120);
    CHECK(within(observation.own.position, {400, 400}, 50));
}

TEST_CASE("expert sacrifices when there is no way out, and no sooner than it must") {
    const auto sacrifices_at = [](float gap) {
        Observation observation = empty_sky();
        surround(observation, gap);
        return SmartPilot(expert, 1).decide(observation).holds(Button::sacrifice);
    };
    CHECK(sacrifices_at(14));
    CHECK_FALSE(sacrifices_at(40));
}

}  // namespace turncoat::pilot
