#include "replay/snapshots.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace turncoat {
namespace {

// Less than a World in play has, because there are so many. A spare that has had to grow stays grown.
constexpr Capacity room_for_snapshot{.ships = 160, .bullets = 2048, .pickups = 768, .scripts = 768, .events = 256};

}  // namespace

void Snapshots::reserve() {
    kept_.reserve(most + 1);
    spares_.reserve(most + 1);
    World empty = kept_.front();
    empty.objects = {};
    while (kept_.size() + spares_.size() <= most) spares_.emplace_back(empty).reserve(room_for_snapshot);
}

void Snapshots::keep(const World& present) {
    if (before(present.tick()).tick() == present.tick()) return;
    if (spares_.empty()) {
        spares_.push_back(present);
    } else {
        spares_.back() = present;
    }
    kept_.insert(first_after(present.tick()), std::move(spares_.back()));
    spares_.pop_back();

    const std::size_t affordable = most_bullets / (present.objects.all<Bullet>().size() + 1);
    while (kept_.size() > std::clamp<std::size_t>(affordable, 3, most)) thin_out(present.tick());
}

void Snapshots::drop_after(std::int64_t tick) {
    while (kept_.back().tick() > tick) drop(kept_.size() - 1);
}

const World& Snapshots::before(std::int64_t tick) const {
    return *std::prev(first_after(tick));
}

std::vector<World>::const_iterator Snapshots::first_after(std::int64_t tick) const {
    return std::ranges::upper_bound(kept_, tick, {}, &World::tick);
}

// Drops the one that leaves the smallest gap for its distance from the present. The first and the last stay.
void Snapshots::thin_out(std::int64_t present) {
    const auto expendability = [&](std::size_t place) {
        const std::int64_t distance = std::abs(kept_[place].tick() - present);
        const std::int64_t gap = kept_[place + 1].tick() - kept_[place - 1].tick();
        return std::pair(distance > ticks_kept_whole, std::sqrt(distance) / static_cast<double>(gap));
    };
    std::size_t choice = 1;
    for (std::size_t place = 2; place + 1 < kept_.size(); ++place) {
        if (expendability(place) > expendability(choice)) choice = place;
    }
    drop(choice);
}

void Snapshots::drop(std::size_t place) {
    spares_.push_back(std::move(kept_[place]));
    kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(place));
}

}  // namespace turncoat
