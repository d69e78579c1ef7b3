#include "game/stage.hpp"

#include "game/factory.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"

namespace turncoat {

void Stage::spawn_due(World& world) {
    const std::vector<Spawn>& spawns = plan().spawns;
    for (; next_spawn_ < spawns.size() && spawns[next_spawn_].tick <= clock_; ++next_spawn_) {
        const Spawn& due = spawns[next_spawn_];
        spawn(world, due.kind, due.position, Id::none, due.overrides);
    }
}

void Stage::advance(World& world) {
    if (!held_) ++clock_;
    const Enemy* boss = world.boss();
    held_ = boss != nullptr && boss->components.get<Boss>()->phase != Boss::Phase::arriving;

    if (!over_ && next_spawn_ == plan().spawns.size() && world.objects.all<Enemy>().empty()) {
        over_ = true;
        outro_.start(mode_->outro + 1);
        world.report({.kind = EventKind::stage_cleared, .points = pay_survivors(world)});
        for (Fleet& fleet : world.fleets) fleet.safe.extend_to(mode_->outro);
    }
    if (outro_.tick()) finish(world);
}

void Stage::finish(World& world) {
    if (index_ == last_) {
        world.result = Result::cleared;
    } else {
        *this = Stage(*mode_, index_ + 1, last_);
    }
}

float Stage::progress() const {
    const int length = plan().spawns.empty() ? 0 : plan().spawns.back().tick;
    return clock_ >= length ? 1 : static_cast<float>(clock_) / static_cast<float>(length);
}

}  // namespace turncoat
