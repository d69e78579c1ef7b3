#include "pilot/pilot_goal.hpp"

#include <algorithm>

namespace turncoat::pilot {
namespace {

// What each goal is worth. Only the ratios matter.
namespace worth {
constexpr float medal = 0.5f;
constexpr float part = 1.5f;
constexpr float target = 2;
constexpr float boss = 3;
constexpr float support = 4;
constexpr float heavy_recruit = 7;
constexpr float recruit = 9;
constexpr float power = 14;
constexpr float flagged_recruit = 25;
constexpr float adrift_ally = 60;
}  // namespace worth

constexpr float shot_speed = 15;        // Near enough for leading a target.
constexpr float firing_range = 230;     // Far enough to see an answer coming.
constexpr float siege_range = 290;      // For what takes long to kill. Its patterns open out with distance.
constexpr float collecting_reach = 40;  // Pickups fly the rest of the way.

// For a pilot that works the chain.
constexpr float close_range = 135;    // A kill from here counts as a close one.
constexpr float grazing_range = 200;  // From a boss.
constexpr float cashing_range = 170;
constexpr float headroom = 60;  // Below the top of its part of the field.

// Ships come in at the edges without warning, and the top of the field is theirs. Two pilots keep to a half each, or
// they would run the same errands, one on top of the other.
Rect comfortable_part(const OwnShip& own) {
    constexpr float elbow_room = 24;
    const Rect& area = own.area;
    Rect part{{area.min.x + 12, mix(area.min.y, area.max.y, 0.3f)}, area.max - Vec2{12, 40}};
    if (own.flank < 0) part.max.x = area.centre().x - elbow_room;
    if (own.flank > 0) part.min.x = area.centre().x + elbow_room;
    return part;
}

// Keeps the best of the errands that it is offered, and of equals the first.
class GoalChoice {
public:
    explicit GoalChoice(const OwnShip& own) : own_(own), bounds_(comfortable_part(own)) {
        best_.place = {bounds_.centre().x, mix(bounds_.min.y, bounds_.max.y, 0.75f)};
    }

    void offer(float reward, const PilotGoal& goal) {
        // Something out of bounds can only be waited for.
        constexpr float tolerance = 50;
        const Vec2 place = bounds_.clamp(goal.place);
        if (!within(place, goal.place, tolerance)) return;

        constexpr float ticks_to_do_it = 40;
        const float appeal = reward / (ticks_to_do_it + distance(own_.position, place) / own_.speed);
        if (appeal <= best_appeal_) return;
        best_appeal_ = appeal;
        best_ = {place, goal.drift, goal.holds_fire};
    }

    const Rect& bounds() const { return bounds_; }
    const PilotGoal& best() const { return best_; }

private:
    OwnShip own_;
    Rect bounds_;
    PilotGoal best_;
    float best_appeal_ = 0;
};

void consider_turning(GoalChoice& choice, const Observation& observation, const SeenEnemy& enemy, float appetite) {
    const Vec2 below = enemy.position + Vec2{0, observation.turning_range * 0.9f};
    const bool in_line_of_fire = std::abs(enemy.position.x - observation.own.position.x) < 3 * enemy.radius;
    choice.offer((enemy.flagged || enemy.stolen ? worth::flagged_recruit : worth::recruit) * appetite,
                 {below, enemy.velocity, !enemy.flagged && in_line_of_fire});
}

// A prize that is still coming within reach, and that the fleet's wide fire would kill first.
bool is_worth_sparing(const Observation& observation, const SeenEnemy& enemy, float appetite) {
    const bool coming = enemy.velocity.y >= 0 || enemy.marked;
    constexpr float great_prize = 3;
    return appetite >= great_prize && !enemy.heavy() && coming && enemy.position.y < observation.own.position.y;
}

float worth_shooting(const SeenEnemy& enemy) {
    if (enemy.boss) return worth::boss;
    if (enemy.supports) return worth::support;
    return enemy.slots > 0 ? worth::target : worth::part;
}

void consider_shooting(GoalChoice& choice, const Observation& observation, const SeenEnemy& enemy, float reward,
                       Stance stance) {
    const Vec2 centre = enemy.position + enemy.body.centre();
    const float lowest = choice.bounds().max.y;
    if (enemy.flagged || enemy.proof || centre.y + 3 * enemy.radius > lowest) return;

    const float range = enemy.slots == 1 ? firing_range : siege_range;
    float row = std::clamp(observation.own.position.y, std::min(centre.y + range, lowest), lowest);
    if (stance != Stance::wary) {
        const float of_boss = stance == Stance::cashing ? cashing_range : grazing_range;
        row =
            std::clamp(centre.y + (enemy.slots > 0 ? close_range : of_boss), choice.bounds().min.y + headroom, lowest);
    }
    const float lead = enemy.velocity.x * (row - centre.y) / shot_speed;
    choice.offer(reward, {{centre.x + lead, row}, {enemy.velocity.x, 0}});
}

}  // namespace

PilotGoal choose_goal(const Observation& observation, const Recruiter& recruiter, Stance stance) {
    GoalChoice choice(observation.own);
    bool spares = false;
    for (const SeenEnemy& enemy : observation.enemies) {
        const float appetite = recruiter.appetite_for(observation, enemy);
        if (appetite > 0 && enemy.eligible()) consider_turning(choice, observation, enemy, appetite);
        // It waits beside a boss for the charge to turn it.
        if (enemy.surrendering && stance != Stance::wary && recruiter.turns()) {
            consider_turning(choice, observation, enemy, 1);
            spares = true;
        }
        spares = spares || (stance != Stance::wary && is_worth_sparing(observation, enemy, appetite));
        // A heavy hull is worn down from a safe distance. Its flag stays up for long enough to close in.
        consider_shooting(choice, observation, enemy,
                          appetite > 0 && enemy.heavy() ? worth::heavy_recruit : worth_shooting(enemy), stance);
    }
    for (const SeenPickup& pickup : observation.pickups) {
        const Vec2 place = approach(pickup.position, observation.own.position, collecting_reach);
        choice.offer(pickup.power ? worth::power : worth::medal, {place, {}});
    }
    for (const Vec2 ally : observation.adrift) choice.offer(worth::adrift_ally, {ally, {}});
    PilotGoal goal = choice.best();
    goal.holds_fire = goal.holds_fire || spares;
    return goal;
}

}  // namespace turncoat::pilot
