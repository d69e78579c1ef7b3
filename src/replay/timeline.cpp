#include "replay/timeline.hpp"

#include "replay/replay.hpp"

namespace turncoat {

Timeline::Timeline(World start, std::vector<Input> inputs)
    : world_(std::move(start)), inputs_(std::move(inputs)), snapshots_{world_} {
    assert(tick() == 0);
}

void Timeline::advance() {
    if (at_end()) return;
    world_.step(inputs_[static_cast<std::size_t>(tick())]);
    if (tick() > reached_) note_new_tick();
}

void Timeline::note_new_tick() {
    reached_ = tick();
    if (tick() % ticks_per_snapshot == 0) snapshots_.push_back(world_);
    if (tick() % ticks_per_check == 0) checks_.push_back(check_of(world_, inputs_));
    for (const Event& event : world_.events()) {
        if (event.kind == EventKind::death || event.kind == EventKind::boss_warning)
            marks_.push_back({tick(), event.kind});
    }
}

void Timeline::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, length());
    const World& nearest = snapshots_[static_cast<std::size_t>(std::min(tick, reached_) / ticks_per_snapshot)];
    if (tick < world_.tick() || nearest.tick() > world_.tick()) world_ = nearest;
    while (world_.tick() < tick && !at_end()) advance();
}

void Timeline::cut() {
    reached_ = tick();
    inputs_.resize(static_cast<std::size_t>(tick()));
    checks_.resize(static_cast<std::size_t>(tick() / ticks_per_check));
    snapshots_.erase(snapshots_.begin() + tick() / ticks_per_snapshot + 1, snapshots_.end());
    while (!marks_.empty() && marks_.back().tick > tick()) marks_.pop_back();
}

void Timeline::play(const Input& input) {
    if (world_.result != Result::running) return;
    cut();
    inputs_.push_back(input);
    advance();
}

}  // namespace turncoat
