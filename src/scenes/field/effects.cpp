#include "scenes/field/effects.hpp"

#include "scenes/field/palette.hpp"

namespace turncoat {
namespace {

// The radius of what each image shows, at its own size.
constexpr float explosion_radius = 22;
constexpr float glow_radius = 32;
constexpr float ring_radius = 46;

constexpr float large_ship = 22;

Look glowing(ImageId image, Colour colour) {
    return {.image = image, .blend = Blend::add, .tint = Tint::all(colour)};
}

}  // namespace

Effects::Effects(const Strings& strings, TexturePool::Scope& textures, float magnification)
    : strings_(&strings),
      explosion_(textures.load("sprites/fx/explosion.svg", magnification * 1.5f)),
      glow_(textures.load("sprites/fx/glow.svg", magnification)),
      ring_(textures.load("sprites/fx/ring.svg", magnification * 2)),
      shard_(textures.load("sprites/fx/shard.svg", magnification)),
      spark_(textures.load("sprites/fx/spark.svg", magnification * 0.6f)),
      star_(textures.load("sprites/fx/star.svg", magnification * 0.6f)),
      turn_ring_(textures.load("sprites/fx/turn-ring.svg", magnification)) {
    textures.load(Particles::lettering, magnification);
}

void Effects::observe(const World& world, std::span<const Event> events) {
    particles_.update();
    for (const Event& event : events) show(event, world);
    tremor_ = std::max(0.0f, tremor_ * 0.88f - 0.05f);
    shake_ = somewhere_within(tremor_);
}

void Effects::clear() {
    particles_.clear();
    tremor_ = 0;
    shake_ = {};
}

void Effects::show(const Event& event, const World& world) {
    const Vec2 at = event.position;
    switch (event.kind) {
        case EventKind::hit:
            particles_.add({glowing(star_, palette::ice), at, {}, random_.between(0, 90), 0, 0.45f, 0.15f, 0.8f, 6});
            break;
        case EventKind::kill:
            explode(at, event.size);
            pop_up(at, event.points, palette::gold);
            break;
        case EventKind::graze: sparks(at, 2, 3, palette::white); break;
        case EventKind::flag_raised: ring(at, 70, 24, palette::white, 18); break;
        case EventKind::turned:
            celebrate_turning(at);
            pop_up(at, event.points, palette::cyan);
            break;
        case EventKind::ally_hit: sparks(at, 5, 4, palette::cyan); break;
        case EventKind::ally_lost: explode(at, std::min(event.size, large_ship)); break;
        case EventKind::ally_retired:
        case EventKind::power_up: ring(at, 10, 50, palette::gold, 20); break;
        case EventKind::ally_rejoined: ring(at, 50, 14, palette::cyan, 16); break;
        case EventKind::sacrifice:
            ring(at, 20, event.size, palette::cyan, 26);
            flash(at, event.size * 0.8f, palette::cyan, 18);
            tremor_ = std::max(tremor_, 4.0f);
            break;
        case EventKind::struck: ring(at, 90, 6, palette::white, world.rules().sacrifice.grace); break;
        case EventKind::death:
            explode(at, 36);
            ring(at, 10, 170, palette::white, 34);
            break;
        case EventKind::attack_cleared:
        case EventKind::attack_ended: ring(at, 30, 200, palette::gold, 30); break;
        case EventKind::boss_breaking:
            if (world.tick() % 7 == 0) explode(at + somewhere_within(event.size * 1.6f) * Vec2{1.3f, 0.6f}, 20);
            tremor_ = std::max(tremor_, 2.0f);
            break;
        default: break;
    }
}

void Effects::explode(Vec2 at, float radius) {
    const Look fireball{.image = explosion_, .sheet = {4, 2}};
    const float size = std::min(radius, 34.0f) * 1.5f / explosion_radius;
    flash(at, radius * 2.4f, palette::fire, 12);
    particles_.add({fireball, at, {}, random_.between(0, 360), 0, size * 0.8f, size * 1.15f, 1, 26});
    sparks(at, 5, 3 + radius / 8, palette::gold);
    for (int i = 0; i < 4; ++i) {
        const Vec2 velocity = somewhere_within(5);
        particles_.add({{.image = shard_}, at, velocity, 0, velocity.x * 5, 0.9f, 0.5f, 1, 34});
    }
    if (radius <= large_ship) return;

    ring(at, radius, radius * 3, palette::fire, 24);
    tremor_ = std::max(tremor_, std::min(radius / 8, 8.0f));
    const int blasts = static_cast<int>(radius / 7);
    for (int i = 0; i < blasts; ++i) {
        const Vec2 aside = somewhere_within(radius * 1.1f);
        particles_.add(
            {fireball, at + aside, aside / 30, bearing(aside), 0, size * 0.5f, size * 0.9f, 1, 28, -2 * i - 2});
    }
}

void Effects::celebrate_turning(Vec2 at) {
    flash(at, 70, palette::cyan, 22);
    ring(at, 12, 64, palette::ice, 20);
    sparks(at, 12, 7, palette::ice);
    particles_.add({{.image = turn_ring_, .tint = Tint::all(palette::ice)}, at, {}, 0, 5, 1.4f, 0.7f, 1, 26});
}

void Effects::ring(Vec2 at, float from_radius, float to_radius, Colour colour, int life) {
    particles_.add(
        {glowing(ring_, colour), at, {}, 0, 0, from_radius / ring_radius, to_radius / ring_radius, 0.8f, life});
}

void Effects::flash(Vec2 at, float radius, Colour colour, int life) {
    particles_.add(
        {glowing(glow_, colour), at, {}, 0, 0, radius / glow_radius, 0.7f * radius / glow_radius, 0.7f, life});
}

void Effects::sparks(Vec2 at, int count, float speed, Colour colour) {
    for (int i = 0; i < count; ++i) {
        const float angle = random_.between(0, 360);
        const Vec2 velocity = heading(angle) * (speed * random_.between(0.6f, 1));
        particles_.add({glowing(spark_, colour), at, velocity, angle, 0, 0.6f, 0.2f, 1, 16});
    }
}

void Effects::pop_up(Vec2 at, std::int64_t points, Colour colour) {
    if (points == 0) return;
    particles_.add({.look = {.tint = Tint::all(colour)},
                    .position = at + Vec2{0, -16},
                    .velocity = {0, -1.6f},
                    .life = 44,
                    .text = strings_->number(points)});
}

Vec2 Effects::somewhere_within(float radius) {
    const Vec2 direction = heading(random_.between(0, 360));
    return direction * (radius * random_.between(0.3f, 1));
}

}  // namespace turncoat
