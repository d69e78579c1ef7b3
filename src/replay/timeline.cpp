#include "replay/timeline.hpp"

#include "replay/replay.hpp"

namespace turncoat {
namespace {

// No snapshot this near to the present is dropped.
constexpr std::int64_t ticks_kept_whole = std::int64_t{40} * ticks_per_second;
static_assert(2 * ticks_kept_whole / Timeline::ticks_per_snapshot + 3 < Timeline::most_snapshots);

}  // namespace

Timeline::Timeline(World start, std::vector<Input> inputs) : world_(std::move(start)), inputs_(std::move(inputs)) {
    assert(tick() == 0);
    snapshots_.emplace(0, world_);
}

void Timeline::advance() {
    if (at_end()) return;
    world_.step(inputs_[static_cast<std::size_t>(tick())]);
    if (tick() > reached_) note_new_tick();
    // One that was thinned out comes back in passing, so a rewind pays for each gap only once.
    if (tick() % ticks_per_snapshot == 0) snapshots_.try_emplace(tick(), world_);
    if (snapshots_.size() > most_snapshots) thin_out();
}

// Drops the one that leaves the smallest gap for its distance from the present. The first and the last stay.
void Timeline::thin_out() {
    auto choice = snapshots_.end();
    double best = -1;
    for (auto one = std::next(snapshots_.begin()); std::next(one) != snapshots_.end(); ++one) {
        const std::int64_t gap = std::next(one)->first - std::prev(one)->first;
        const double spare = std::sqrt(std::abs(one->first - tick())) / static_cast<double>(gap);
        const bool near = std::abs(one->first - tick()) <= ticks_kept_whole;
        if (near || spare <= best) continue;
        best = spare;
        choice = one;
    }
    snapshots_.erase(choice);
}

void Timeline::note_new_tick() {
    reached_ = tick();
    if (tick() % ticks_per_check == 0) checks_.push_back(check_of(world_, inputs_));
    for (const Event& event : world_.events()) {
        if (event.kind == EventKind::death || event.kind == EventKind::boss_warning)
            marks_.push_back({tick(), event.kind});
    }
}

void Timeline::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, length());
    const World& nearest = snapshots_.at(snapshot_before(tick));
    if (tick < world_.tick() || nearest.tick() > world_.tick()) world_ = nearest;
    while (world_.tick() < tick && !at_end()) advance();
}

void Timeline::cut() {
    reached_ = tick();
    inputs_.resize(static_cast<std::size_t>(tick()));
    checks_.resize(static_cast<std::size_t>(tick() / ticks_per_check));
    snapshots_.erase(snapshots_.upper_bound(tick()), snapshots_.end());
    while (!marks_.empty() && marks_.back().tick > tick()) marks_.pop_back();
}

void Timeline::play(const Input& input) {
    if (world_.result != Result::running) return;
    cut();
    inputs_.push_back(input);
    advance();
}

}  // namespace turncoat
