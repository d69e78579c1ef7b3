#include "replay/timeline.hpp"

#include "replay/replay.hpp"

namespace turncoat {

static_assert(2 * Snapshots::ticks_kept_whole / Timeline::ticks_per_snapshot + 3 < Snapshots::most);

Timeline::Timeline(World start, std::vector<Input> inputs)
    : world_(std::move(start)), inputs_(std::move(inputs)), snapshots_(world_) {
    assert(tick() == 0);
}

void Timeline::reserve() {
    constexpr std::size_t seconds = std::size_t{2} * 60 * 60;
    world_.reserve(capacity_for_play);
    inputs_.reserve(seconds * ticks_per_second);
    checks_.reserve(seconds * ticks_per_second / ticks_per_check);
    marks_.reserve(seconds / 10);
    snapshots_.reserve();
}

void Timeline::advance() {
    if (at_end()) return;
    world_.step(inputs_[static_cast<std::size_t>(tick())]);
    if (tick() > reached_) note_new_tick();
    // One that was thinned out comes back in passing, so a rewind pays for each gap only once.
    if (tick() % ticks_per_snapshot == 0) snapshots_.keep(world_);
}

void Timeline::note_new_tick() {
    reached_ = tick();
    if (tick() % ticks_per_check == 0) checks_.push_back(checksum_of(world_, inputs_));
    for (const Event& event : world_.events()) {
        if (event.kind == EventKind::death || event.kind == EventKind::boss_warning)
            marks_.push_back({tick(), event.kind});
    }
}

void Timeline::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, length());
    const World& nearest = snapshots_.before(tick);
    if (tick < world_.tick() || nearest.tick() > world_.tick()) world_ = nearest;
    while (world_.tick() < tick && !at_end()) advance();
}

void Timeline::cut() {
    reached_ = tick();
    inputs_.resize(static_cast<std::size_t>(tick()));
    checks_.resize(static_cast<std::size_t>(tick() / ticks_per_check));
    snapshots_.drop_after(tick());
    while (!marks_.empty() && marks_.back().tick > tick()) marks_.pop_back();
}

void Timeline::play(const Input& input) {
    if (world_.result != Result::running) return;
    cut();
    inputs_.push_back(input);
    advance();
}

}  // namespace turncoat
