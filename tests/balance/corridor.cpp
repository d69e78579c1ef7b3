#include "balance/corridor.hpp"

#include <algorithm>
#include <bitset>

namespace turncoat::balance {
namespace {

// A pilot may choose to graze, so the disc need not start exactly where the pilot is.
constexpr float head_start = 60;

// A disc moves one cell a tick, and diagonally on every other tick. That is slower than any flagship.
constexpr float cell = 3;
constexpr int columns = 160;
constexpr int rows = 214;
using Row = std::bitset<columns>;
using Places = std::array<Row, rows>;

void paint(Places& places, Vec2 centre, float radius, bool reachable) {
    const auto first = [](float at) { return std::max(0, static_cast<int>(std::ceil(at / cell))); };
    const auto last = [](float at, int count) { return std::min(count - 1, static_cast<int>(std::floor(at / cell))); };
    const int bottom = last(centre.y + radius, rows);
    for (int y = first(centre.y - radius); y <= bottom; ++y) {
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

void spread(Places& places, bool diagonally) {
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

}  // namespace

void Corridor::observe(const World& world, Extremes& extremes) {
    if (age_ == 0) {
        if (world.hostile_bullets == 0 || !world.fleets[0].vulnerable()) return;
        start_ = world.flagship(0)->position;
    }
    bullets_[age_].clear();
    world.objects.for_each<Bullet>([&](const Bullet& bullet) {
        if (bullet.hostile() && bullet.warning() == 0)
            bullets_[age_].push_back({bullet.position, bullet.kind(world).radius});
    });
    if (++age_ < bullets_.size()) return;

    age_ = 0;
    while (narrowest_ + 1 < widths.size() && !passable(widths[narrowest_])) ++narrowest_;
    extremes.note(Limit::width, widths[narrowest_], world.tick());
}

bool Corridor::passable(float width) const {
    // Most often a disc can simply stand still, which is far quicker to find.
    for (int spoke = 0; spoke < 8; ++spoke) {
        const Vec2 place = field.clamp(start_ + heading(static_cast<float>(spoke) * 45) * head_start);
        const auto touches = [&](const Circle& bullet) {
            return within(bullet.centre, place, bullet.radius + width / 2);
        };
        if (std::ranges::none_of(bullets_, [&](const auto& tick) { return std::ranges::any_of(tick, touches); }))
            return true;
    }

    Places places{};
    paint(places, start_, head_start, true);
    for (std::size_t tick = 0; tick < bullets_.size(); ++tick) {
        spread(places, tick % 2 == 0);
        for (const Circle& bullet : bullets_[tick]) paint(places, bullet.centre, bullet.radius + width / 2, false);
    }
    return std::ranges::any_of(places, &Row::any);
}

}  // namespace turncoat::balance
