#include "game/stage/tutorial.hpp"

#include "game/objects/factory.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// The stage's name is on show until then.
constexpr int ticks_before_first = 150;
constexpr int ticks_of_rest = 80;

int progress_towards(Goal goal, const World& world, const Input& input) {
    const auto happened = [&world](EventKind kind) {
        return static_cast<int>(std::ranges::count(world.events(), kind, &Event::kind));
    };
    switch (goal) {
        case Goal::medals: return happened(EventKind::medal);
        case Goal::kills: return happened(EventKind::kill);
        case Goal::grazes: return happened(EventKind::graze);
        case Goal::turnings: return happened(EventKind::turned);
        case Goal::sacrifices: return happened(EventKind::sacrifice);
        case Goal::focus: break;
    }
    return std::ranges::any_of(input.seats, [](Controls hands) { return hands.holds(Button::focus); }) ? 1 : 0;
}

}  // namespace

Drill::Drill(const StagePlan& plan) : plan_(&plan) {
    rest_.start(ticks_before_first);
}

void Drill::update(World& world, const Input& input) {
    if (over()) return;
    // Nobody fails a lesson: a lost life is given back once it has been missed.
    for (Fleet& fleet : world.fleets) {
        if (fleet.life == Life::lost) fleet.lives = world.rules().flagship.lives;
    }
    if (rest_.running()) {
        if (rest_.tick()) begin(world);
        return;
    }
    const Lesson& now = *lesson();
    done_ = std::min(done_ + progress_towards(now.goal, world, input), now.count);
    if (done_ == now.count || ++age_ == now.patience) {
        end(world);
    } else {
        send_ships(world);
    }
}

void Drill::begin(World& world) {
    if (std::exchange(begun_, true)) ++number_;
    done_ = age_ = round_ = 0;
    if (over()) return;
    for (Fleet& fleet : world.fleets)
        fleet.charge = std::max(fleet.charge, std::min(lesson()->charge, world.rules().charge.full));
}

void Drill::send_ships(World& world) {
    const std::vector<Spawn>& spawns = lesson()->spawns;
    if (spawns.empty()) return;
    const bool wanted_in_sight = lesson()->goal == Goal::medals ? world.objects.size_after_commit<Pickup>() > 0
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
void Drill::end(World& world) {
    rest_.start(ticks_of_rest);
    if (number_ + 1 < plan_->lessons.size() && plan_->lessons[number_ + 1].spawns.empty()) return;
    world.objects.for_each<Enemy>([&](Enemy& enemy) {
        enemy.worthless = true;
        destroy(world, enemy, 0);
    });
    cancel_bullets(world, Leaves::medals);
}

}  // namespace turncoat
