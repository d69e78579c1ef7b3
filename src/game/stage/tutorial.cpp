#include "game/stage/tutorial.hpp"

#include "game/objects/factory.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// The stage's name is on show until then.
constexpr int ticks_before_first = 150;
constexpr int ticks_of_rest = 80;
constexpr int ticks_between_supplies = 3 * ticks_per_second;

int progress_towards(LessonGoal goal, const World& world, const Input& input) {
    const auto happened = [&world](EventKind kind) {
        return static_cast<int>(std::ranges::count(world.events(), kind, &Event::kind));
    };
    switch (goal) {
        case LessonGoal::medals: return happened(EventKind::medal);
        case LessonGoal::kills: return happened(EventKind::kill);
        case LessonGoal::grazes: return happened(EventKind::graze);
        case LessonGoal::turnings: return happened(EventKind::turned);
        case LessonGoal::sacrifices: return happened(EventKind::sacrifice);
        case LessonGoal::promotions: return happened(EventKind::promoted);
        case LessonGoal::squadrons: return happened(EventKind::squadron_turned);
        case LessonGoal::cash_ins: return happened(EventKind::cash_held);
        case LessonGoal::flags:
            return static_cast<int>(std::ranges::count_if(world.events(), [](const Event& event) {
                return event.kind == EventKind::turned && event.amount > 0;
            }));
        case LessonGoal::focus: break;
    }
    return std::ranges::any_of(input.seats, [](PlayerInput hands) { return hands.holds(Button::focus); }) ? 1 : 0;
}

// One that has been promoted since stands in for the rank that was asked for.
void send_allies(World& world, std::span<const FleetEntry> wanted) {
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(world.run().players); ++seat) {
        int room = slots_per_fleet(world) - filled_slots(world, seat);
        for (const FleetEntry entry : wanted) {
            bool present = false;
            for_each_ally(world, seat, [&](const Ship& ally) {
                present = present || (&ally.hull() == entry.hull && ally.rank >= entry.rank);
            });
            if (present || entry.hull->slots > room || !world.fleets[seat].on_field()) continue;
            room -= entry.hull->slots;
            spawn_ally(world, entry, seat, {world.flagship(seat)->position.x, field.max.y});
        }
    }
}

}  // namespace

Tutorial::Tutorial(const StageDef& plan) : plan_(&plan) {
    rest_.start(ticks_before_first);
}

void Tutorial::update(World& world, const Input& input) {
    if (over()) return;
    // Nobody fails a lesson: a lost life is given back once it has been missed.
    for (FleetState& fleet : world.fleets) {
        if (fleet.life == FlagshipStatus::lost) fleet.lives = world.rules().flagship.lives;
    }
    if (rest_.running()) {
        if (rest_.tick()) begin(world);
        return;
    }
    const Lesson& now = *lesson();
    done_ = std::min(done_ + progress_towards(now.goal, world, input), now.count);
    const bool skipped = world.pressed(0, Button::skip) || world.pressed(1, Button::skip);
    if (done_ == now.count || ++age_ == now.patience || skipped) {
        end(world);
    } else {
        send_ships(world);
        if (age_ % ticks_between_supplies != 1) return;
        send_allies(world, now.fleet);
        // A second try is worth as much as the first.
        if (now.goal == LessonGoal::cash_ins) raise_chain(world, now.chain - world.chain.level, world.start_of(0));
    }
}

void Tutorial::begin(World& world) {
    if (std::exchange(begun_, true)) ++number_;
    done_ = age_ = round_ = 0;
    if (over()) return;
    for (FleetState& fleet : world.fleets)
        fleet.charge = std::max(fleet.charge, std::min(lesson()->charge, world.rules().charge.full));
    raise_chain(world, lesson()->chain - world.chain.level, world.start_of(0));
}

void Tutorial::send_ships(World& world) {
    const std::vector<Spawn>& spawns = lesson()->spawns;
    if (spawns.empty()) return;
    const bool wanted_in_sight = lesson()->goal == LessonGoal::medals ? world.objects.size_after_commit<Pickup>() > 0
                                                                      : world.objects.size_after_commit<Enemy>() > 0;
    if (round_ > spawns.back().tick && !wanted_in_sight) round_ = 0;
    for (const Spawn& due : spawns) {
        if (due.tick == round_ && due.appears_on(world.difficulty().rank)) {
            spawn(world, due.kind, due.position, Id::none, due.overrides);
        }
    }
    ++round_;
}

// A lesson with no ships of its own goes on with those of the one before.
void Tutorial::end(World& world) {
    rest_.start(ticks_of_rest);
    if (number_ + 1 < plan_->lessons.size() && plan_->lessons[number_ + 1].spawns.empty()) return;
    world.objects.for_each<Enemy>([&](Enemy& enemy) {
        enemy.worthless = true;
        destroy(world, enemy, 0);
    });
    cancel_bullets(world, BulletCancelReward::medals);
}

}  // namespace turncoat
