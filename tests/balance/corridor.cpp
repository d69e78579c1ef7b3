#include "balance/corridor.hpp"

#include <algorithm>

namespace turncoat::balance {
namespace {

// A pilot may choose to graze, so the disc need not start exactly where the pilot is.
constexpr float head_start = 60;

}  // namespace

void Corridor::observe(const World& world, Extremes& extremes) {
    if (age_ == 0) {
        if (world.hostile_bullets == 0 || !world.fleets[0].vulnerable()) return;
        reach_ = {};
        for (Places& places : reach_) paint(places, world.flagship(0)->position, head_start, true);
    }
    for (std::size_t i = 0; i < widths.size(); ++i) {
        spread(reach_[i], age_ % 2 == 0);
        world.objects.for_each<Bullet>([&](const Bullet& bullet) {
            if (!bullet.hostile() || bullet.warning() > 0) return;
            paint(reach_[i], bullet.position, bullet.kind(world).radius + widths[i] / 2, false);
        });
    }
    if (++age_ < ticks_per_second) return;

    age_ = 0;
    float widest = 0;
    for (std::size_t i = 0; i < widths.size(); ++i) {
        if (std::ranges::any_of(reach_[i], &Row::any)) widest = widths[i];
    }
    extremes.note(Limit::width, widest, world.tick());
}

void Corridor::paint(Places& places, Vec2 centre, float radius, bool reachable) {
    const auto first = [](float at) { return std::max(0, static_cast<int>(std::ceil(at / cell))); };
    const auto last = [](float at, int count) { return std::min(count - 1, static_cast<int>(std::floor(at / cell))); };
    for (int y = first(centre.y - radius); y <= last(centre.y + radius, rows); ++y) {
        if (!reachable && places[y].none()) continue;
        const float rise = static_cast<float>(y) * cell - centre.y;
        const float half = std::sqrt(std::max(0.0f, radius * radius - rise * rise));
        const int left = first(centre.x - half);
        const int count = last(centre.x + half, columns) - left + 1;
        if (count <= 0) continue;
        const Row span = ~Row() >> (columns - count) << left;
        places[y] = reachable ? places[y] | span : places[y] & ~span;
    }
}

void Corridor::spread(Places& places, bool diagonally) {
    Row above;
    for (int y = 0; y < rows; ++y) {
        const Row own = places[y];
        const Row column = above | own | (y + 1 < rows ? places[y + 1] : Row());
        above = own;
        if (column.none()) continue;
        const Row& across = diagonally ? column : own;
        places[y] = column | across << 1 | across >> 1;
    }
}

}  // namespace turncoat::balance
