#include "pilot/threat_map.hpp"
#include "core/closest_approach.hpp"

#include <algorithm>

namespace turncoat::pilot {
namespace {

constexpr float doubt_per_tick = 0.12f;  // The further ahead a guess is, the more room it gets.
constexpr float bends_last = 20;         // No bullet bends for ever, and nothing shows when it will stop.
constexpr float berth_for_ships = 18;    // On top of a bullet's: a ship can swerve.

Vec2 position_after(const SeenBullet& bullet, float ticks) {
    const float bending = std::min(ticks, bends_last);
    return bullet.position + bullet.velocity * ticks + bullet.bend * (bending * (ticks - bending / 2));
}

// The square of the least distance from the origin, in so many ticks, of a point that flies straight.
float closest_approach_squared(Vec2 position, Vec2 velocity, float ticks) {
    return length_squared(position + velocity * std::min(time_of_closest_approach(position, velocity), ticks));
}

}  // namespace

void ThreatMap::foresee(const Observation& observation, TimeSlice leg, float berth) {
    leg_ = leg;
    own_speed_ = observation.own.speed;
    discs_.clear();
    berth += doubt_per_tick * leg.start;
    for (const SeenBullet& bullet : observation.bullets) {
        const Vec2 from = position_after(bullet, leg.start);
        const Vec2 to = position_after(bullet, leg.start + leg.ticks);
        add({from, (to - from) / leg.ticks, bullet.radius + observation.own.radius, berth}, observation.own);
    }
    for (const SeenEnemy& enemy : observation.enemies) {
        if (enemy.airborne) add_hull(enemy, observation.own, berth + berth_for_ships);
    }
}

void ThreatMap::add(const Disc& disc, const OwnShip& own) {
    const float reach = own.speed * (leg_.start + leg_.ticks) + disc.radius + disc.berth;
    if (closest_approach_squared(disc.position - own.position, disc.velocity, leg_.ticks) < reach * reach) {
        discs_.push_back(disc);
    }
}

// A long hull is covered by a row of discs, so that there is only one shape to test.
void ThreatMap::add_hull(const SeenEnemy& enemy, const OwnShip& own, float berth) {
    const Vec2 half = enemy.body.size() / 2;
    const float radius = std::min(half.x, half.y) + enemy.radius + own.radius;
    const Vec2 spine = half.x > half.y ? Vec2{half.x, 0} : Vec2{0, half.y};
    const Vec2 centre = enemy.position + enemy.body.centre() + enemy.velocity * leg_.start;
    const int joints = static_cast<int>(std::ceil(length(spine) / std::max(radius, berth)));
    for (int joint = -joints; joint <= joints; ++joint) {
        const float along = static_cast<float>(joint) / static_cast<float>(std::max(joints, 1));
        add({centre + spine * along, enemy.velocity, radius, berth}, own);
    }
}

void ThreatMap::focus_on(Vec2 from) {
    near_.clear();
    for (Disc disc : discs_) {
        disc.position -= from;
        const float reach = own_speed_ * leg_.ticks + disc.radius + disc.berth;
        if (closest_approach_squared(disc.position, disc.velocity, leg_.ticks) < reach * reach) near_.push_back(disc);
    }
}

Risk ThreatMap::risk(Vec2 velocity) const {
    Risk risk;
    for (const Disc& disc : near_) {
        const float clear = disc.radius + disc.berth;
        const float closest_squared = closest_approach_squared(disc.position, disc.velocity - velocity, leg_.ticks);
        if (closest_squared >= clear * clear) continue;
        const float intrusion = (clear - std::sqrt(closest_squared)) / disc.berth;
        risk.closeness += intrusion * intrusion;
        risk.hit = risk.hit || intrusion >= 1;
    }
    return risk;
}

float exposure_to_lances(const Observation& observation, Vec2 place, float berth) {
    constexpr float line_length = 1000;
    float exposure = 0;
    for (const SeenLine& line : observation.lines) {
        const float gap = std::sqrt(closest_approach_squared(line.from - place, line.direction, line_length));
        exposure += std::clamp(1 - (gap - line.radius - observation.own.radius) / berth, 0.0f, 1.0f);
    }
    return exposure;
}

}  // namespace turncoat::pilot
