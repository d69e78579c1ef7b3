#include "balance/bullet_watch.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace turncoat::balance {
namespace {

// Far more than a float's rounding anywhere near the field, and far less than a bullet's step.
constexpr float same_place = 0.001f;

Vec2 last_step(const Bullet& bullet, int warning_before) {
    return warning_before > 0 ? Vec2{} : bullet.velocity();
}

}  // namespace

void BulletWatch::observe(const World& world) {
    std::swap(before_, now_);
    now_.clear();
    std::ranges::sort(before_, {}, [](const Track& track) { return std::pair(track.position.x, track.born); });

    // Those that kept their course go first, so that one which was steered cannot take another's past.
    std::vector<const Bullet*> strangers;
    world.objects.for_each<Bullet>([&](const Bullet& bullet) {
        if (!bullet.hostile()) return;
        if (const Track* track = recognise(bullet, bullet.kind(world), false)) {
            follow(*track, bullet, world.tick());
        } else {
            strangers.push_back(&bullet);
        }
    });
    for (const Bullet* bullet : strangers) {
        if (const Track* track = recognise(*bullet, bullet->kind(world), true)) {
            follow(*track, *bullet, world.tick());
        } else {
            now_.push_back(newborn(world, *bullet));
        }
    }

    // A bullet that hits is gone before it can be seen there, so each that has gone is given one more step.
    for (Track& gone : before_) {
        if (!gone.claimed && gone.warning == 0) move(gone, gone.position + gone.velocity, world.tick());
    }
    extremes_.note(Limit::density, static_cast<float>(now_.size()), world.tick());
}

BulletWatch::Track* BulletWatch::recognise(const Bullet& bullet, const BulletKind& kind, bool steered) {
    const auto x_of = [](const Track& track) { return track.position.x; };
    const auto course_change = [&](const Track& track) { return length_squared(track.velocity - bullet.velocity()); };
    Track* best = nullptr;
    for (const int warning_before : {0, bullet.warning() + 1}) {
        const Vec2 was = bullet.position - last_step(bullet, warning_before);
        auto track = std::ranges::lower_bound(before_, was.x - same_place, {}, x_of);
        for (; track != before_.end() && track->position.x <= was.x + same_place; ++track) {
            if (track->claimed || track->kind != &kind || track->warning != warning_before) continue;
            if (!within(track->position, was, same_place) || (!steered && course_change(*track) > 0)) continue;
            if (!best || course_change(*track) < course_change(*best)) best = &*track;
        }
    }
    if (best) best->claimed = true;
    return best;
}

BulletWatch::Track BulletWatch::newborn(const World& world, const Bullet& bullet) {
    const BulletKind& kind = bullet.kind(world);
    float gap = std::numeric_limits<float>::infinity();
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        const Player* flagship = world.fleets[seat].on_field() ? world.flagship(seat) : nullptr;
        if (!flagship) continue;
        const float radii = kind.radius + flagship->hull().hitbox.radius;
        gap = std::min(gap, distance(bullet.position, flagship->position) - radii);
    }
    if (gap <= 0 && bullet.warning() == 0) extremes_.note(Limit::reaction, 0, world.tick(), kind.name);
    return {.kind = &kind,
            .position = bullet.position,
            .velocity = bullet.velocity(),
            .warning = bullet.warning(),
            .birthplace = bullet.position,
            .born = world.tick(),
            .gap = gap};
}

void BulletWatch::follow(const Track& track, const Bullet& bullet, std::int64_t tick) {
    Track& next = now_.emplace_back(track);
    if (track.warning > 0 && bullet.position == track.position) {
        ++next.line_shown;
    } else {
        move(next, bullet.position, tick);
    }
    next.velocity = bullet.velocity();
    next.warning = bullet.warning();
    next.claimed = false;
}

void BulletWatch::move(Track& track, Vec2 to, std::int64_t tick) {
    const std::string& name = track.kind->name;
    extremes_.note(Limit::speed, distance(track.position, to), tick, name);
    if (track.kind->lance && !track.flying) {
        extremes_.note(Limit::warning, static_cast<float>(track.line_shown), tick, name);
    }
    // Whichever way it flew: a pilot's dodging must not hide it, nor a pilot's flying into it count against it.
    if (distance(track.birthplace, to) >= track.gap) {
        extremes_.note(Limit::reaction, static_cast<float>(tick - track.born), tick, name);
    }
    track.position = to;
    track.flying = true;
}

}  // namespace turncoat::balance
