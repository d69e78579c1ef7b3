#include "net/rollback.hpp"

#include <cassert>

namespace turncoat::net {

Rollback::Rollback(World confirmed) : world_(std::move(confirmed)) {
    world_.reserve(capacity_for_play);
}

void Rollback::step(const InputLog& log) {
    if (world_.result != Result::running) return;
    world_.step(played_at(world_.tick()) = log.guess(world_.tick()));
    ledger_.enter(world_.tick(), world_.events());
}

bool Rollback::correct(const World& confirmed, const InputLog& log) {
    const std::int64_t present = world_.tick();
    assert(present - confirmed.tick() <= window);
    std::int64_t first_wrong = confirmed.tick();
    while (first_wrong < present && played_at(first_wrong) == log.guess(first_wrong)) ++first_wrong;
    if (first_wrong >= present) return false;

    world_ = confirmed;
    while (world_.tick() < first_wrong) world_.step(played_at(world_.tick()));
    ledger_.go_back_to(first_wrong);
    for (std::int64_t tick = first_wrong; tick < present; ++tick) step(log);
    return true;
}

}  // namespace turncoat::net
