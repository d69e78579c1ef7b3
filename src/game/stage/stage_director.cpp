#include "game/stage/stage_director.hpp"

#include "game/objects/factory.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr int ticks_between_waves = 2 * ticks_per_second;
constexpr float chase_acceleration = 0.02f;

}  // namespace

Stage::Stage(const Run& run, int leg)
    : leg_(leg_of(run, leg).value_or(Leg{})),
      legs_behind_(leg),
      number_(run.mode->order == Order::stages ? static_cast<int>(leg_.stage) + 1 : leg + 1),
      clock_(leg_.first_tick),
      wave_{leg_.finale.plan},
      drill_(*leg_.finale.plan),
      random_(scramble(run.seed) + static_cast<std::uint64_t>(leg)) {}

void Stage::spawn_due(World& world) {
    play(leg_.finale, world);
    if (world.mode().order == Order::endless && !leg_.finale.over()) play_waves(world);
}

void Stage::play(Passage& passage, World& world) const {
    for (; !passage.over() && passage.due().tick <= clock_ - passage.delay; ++passage.next) {
        const Spawn& due = passage.due();
        if (!due.appears_on(world.difficulty().rank) || (passage.airborne_only && !travels_well(due))) continue;
        Overrides overrides = due.overrides;
        overrides.mirrored = overrides.mirrored != passage.mirrored;
        const float x = passage.mirrored ? field.max.x - due.position.x : due.position.x;
        spawn(world, due.kind, {x, due.position.y}, Id::none, overrides);
    }
}

// Nobody waits in an empty sky.
void Stage::play_waves(World& world) {
    const bool empty = world.objects.size_after_commit<Enemy>() == 0;
    if (wave_.over()) {
        breather_.tick();
        if (breather_.running() && !empty) return;
        wave_ = draw_wave(world.run(), legs_behind_, clock_, random_);
        breather_.start(ticks_between_waves);
    } else if (empty) {
        wave_.delay = clock_ - wave_.due().tick;
    }
    play(wave_, world);
}

void Stage::advance(World& world) {
    if (!held_) ++clock_;
    const Enemy* boss = world.boss();
    held_ = boss != nullptr && boss->components.get<Boss>()->phase != Boss::Phase::arriving;
    if (leg_.finale.next == plan().spawns.size())
        chase_speed_ = approach(chase_speed_, plan().chase, chase_acceleration);
    chased_ += chase_speed_;

    if (!over_ && !world.mode().never_clears && leg_.finale.over() && drill_.over() &&
        world.objects.all<Enemy>().empty()) {
        over_ = true;
        outro_.start(world.mode().outro + 1);
        world.report({.kind = EventKind::stage_cleared, .points = pay_survivors(world)});
        for (Fleet& fleet : world.fleets) fleet.safe.extend_to(world.mode().outro);
    }
    if (outro_.tick()) finish(world);
}

void Stage::finish(World& world) {
    if (leg_of(world.run(), legs_behind_ + 1)) {
        *this = Stage(world.run(), legs_behind_ + 1);
    } else {
        world.result = Result::cleared;
    }
}

float Stage::progress() const {
    if (!drill_.over()) return static_cast<float>(drill_.number()) / static_cast<float>(plan().lessons.size());
    const int last = leg_.finale.end == 0 ? 0 : plan().spawns[leg_.finale.end - 1].tick;
    return clock_ >= last ? 1
                          : static_cast<float>(clock_ - leg_.first_tick) / static_cast<float>(last - leg_.first_tick);
}

void Stage::hash(Hasher& hasher) const {
    hasher.add(legs_behind_, leg_.finale, clock_, wave_, breather_, random_, chased_, chase_speed_, held_, over_,
               outro_);
    if (!plan().lessons.empty()) hasher.add(drill_);
}

}  // namespace turncoat
