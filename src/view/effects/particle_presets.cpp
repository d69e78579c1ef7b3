#include "view/effects/particle_presets.hpp"

#include <utility>

#include "core/angle.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

// The radius of what each image shows, at its own size.
constexpr float burst_radius = 46;
constexpr float explosion_radius = 22;
constexpr float glow_radius = 32;
constexpr float ring_radius = 46;
constexpr float smoke_radius = 22;
constexpr float star_radius = 23;
constexpr float ray_length = 128;

constexpr float large_flash = 70;
constexpr int ticks_between_large_flashes = 24;

constexpr Colour ember = Colour::rgb(0xdd6a22);
constexpr Colour charred = Colour::rgb(0x302a30);

}  // namespace

ParticlePresets::ParticlePresets(TexturePool::Scope& textures, float magnification)
    : since_large_flash_(ticks_between_large_flashes),
      burst_(textures.load("sprites/fx/burst.svg", magnification)),
      explosion_(textures.load("sprites/fx/explosion.svg", magnification * 2)),
      fireball_(textures.load("sprites/fx/fireball.svg", magnification * 0.4f)),
      glow_(textures.load("sprites/fx/glow.svg", magnification)),
      gunsmoke_(textures.load("sprites/fx/gunsmoke.svg", magnification)),
      ray_(textures.load("sprites/fx/ray.svg", magnification)),
      ring_(textures.load("sprites/fx/ring.svg", magnification * 2)),
      shard_(textures.load("sprites/fx/shard.svg", magnification)),
      smoke_(textures.load("sprites/fx/smoke.svg", magnification)),
      solid_(textures.load("sprites/hud/solid.svg")),
      solid_size_(textures.size_of(solid_)),
      spark_(textures.load("sprites/fx/spark.svg", magnification * 0.6f)),
      star_(textures.load("sprites/fx/star.svg", magnification * 0.6f)) {
    textures.load(Particles::style, magnification);
    textures.load(Particles::large_style, magnification);
    // The colour-blind palettes leave no fire the colour of their bullets.
    textures.load("sprites/fx/explosion.svg", Recolour::grey, magnification * 2);
    textures.load("sprites/fx/fireball.svg", Recolour::grey, magnification * 0.4f);
}

void ParticlePresets::update() {
    particles_.update();
    since_large_flash_ = std::min(since_large_flash_ + 1, ticks_between_large_flashes);
}

void ParticlePresets::explode(Vec2 at, float radius, int delay) {
    const float size = radius * 1.35f / explosion_radius;
    const float burst = radius * 2.2f / burst_radius;
    for (int i = 0; i < 3; ++i) {
        const Vec2 aside = somewhere_within(radius * 0.7f);
        smoke(at + aside, aside / 30, radius * 0.9f, delay + 8 + 2 * i);
    }
    flash(at, radius * 3, palette::fire, 16, delay);
    const float angle = random_.between(0, 360);
    particles_.add(ParticleCategory::light,
                   {glowing(burst_, palette::gold), at, {}, angle, 0, burst * 0.6f, burst, 0.8f, 8, -delay});
    Particle fireball{
        {.image = explosion_, .sheet = {4, 2}}, at, {}, angle, 0, size * 0.8f, size * 1.15f, 1, 28, -delay};
    fireball.layer = layers::fireballs;
    particles_.add(ParticleCategory::fire, fireball);

    for (int i = 0; i < 4 + static_cast<int>(radius / 5); ++i) {
        const Vec2 velocity = somewhere_within(3 + radius / 5);
        const bool hot = i % 3 != 0;
        particles_.add(ParticleCategory::debris,
                       {.look = hot ? glowing(spark_, palette::gold) : SpriteDef{.image = shard_},
                        .position = at,
                        .velocity = velocity,
                        .rotation = bearing(velocity),
                        .spin = hot ? 0 : velocity.x * 5,
                        .start_size = 0.8f,
                        .end_size = 0.3f,
                        .life = hot ? 22 : 36,
                        .age = -delay,
                        .end_colour = hot ? ember : charred});
    }
}

void ParticlePresets::wreck(Vec2 at, float rotation, const SpriteDef& look, const Hitbox& hitbox) {
    constexpr float piece_size = 24;
    // A sprite is a little larger than its hitbox. This guess only sets where each piece seems to turn about.
    const Vec2 size = (hitbox.half_size + Vec2{hitbox.radius, hitbox.radius}) * 2.6f;
    const auto count_along = [](float side) {
        return std::clamp(static_cast<int>(std::lround(side / piece_size)), 2, 5);
    };
    const int across = count_along(size.x);
    const int rows = count_along(size.y);
    const Sheet grid{static_cast<std::uint8_t>(across), static_cast<std::uint8_t>(rows)};
    const int life = 30 + 3 * grid.frames();

    for (int i = 0; i < grid.frames(); ++i) {
        const Rect piece = grid.area_of(i);
        const Vec2 pivot = (piece.centre() - anchor_point(look.anchor)) * size;
        const Vec2 outward = rotated(pivot, rotation);
        const Vec2 scatter = somewhere_within(0.8f);
        particles_.add(ParticleCategory::debris, {.look = look,
                                                  .position = at + outward,
                                                  .velocity = heading(bearing(outward)) * 2 + scatter + Vec2{0, 0.5f},
                                                  .rotation = rotation,
                                                  .spin = scatter.x * 36 / static_cast<float>(grid.frames()),
                                                  .end_size = 0.4f,
                                                  .life = life,
                                                  .drag = 0.97f,
                                                  .layer = layers::exhaust,
                                                  .end_colour = charred,
                                                  .piece = piece,
                                                  .pivot = pivot});
    }
}

void ParticlePresets::flash(Vec2 at, float radius, Colour colour, int life, int delay) {
    float alpha = 0.7f;
    if (radius >= large_flash) {
        if (since_large_flash_ < ticks_between_large_flashes) {
            alpha = 0.2f;
            radius = large_flash;
        } else {
            since_large_flash_ = -delay;
        }
    }
    const float size = radius / glow_radius;
    particles_.add(ParticleCategory::light,
                   {glowing(glow_, colour), at, {}, 0, 0, size, 0.7f * size, alpha, life, -delay});
}

void ParticlePresets::ring(Vec2 at, float from_radius, float to_radius, Colour colour, int life, int delay) {
    particles_.add(ParticleCategory::fire, ring_of(at, from_radius, to_radius, colour, life, delay));
}

void ParticlePresets::glance(Vec2 at, float radius, Colour colour) {
    const bool large = radius >= large_flash;
    if (large && since_large_flash_ < ticks_between_large_flashes) return;
    if (large) since_large_flash_ = 0;
    signal(at, radius, radius + 8, colour, large ? 2 * ticks_between_large_flashes : 8);
}

void ParticlePresets::signal(Vec2 at, float from_radius, float to_radius, Colour colour, int life) {
    particles_.add(ParticleCategory::sign, ring_of(at, from_radius, to_radius, colour, life, 0));
}

Particle ParticlePresets::ring_of(Vec2 at, float from_radius, float to_radius, Colour colour, int life,
                                  int delay) const {
    return {glowing(ring_, colour),  at,   {},   0,     0, from_radius / ring_radius,
            to_radius / ring_radius, 0.7f, life, -delay};
}

void ParticlePresets::twinkle(Vec2 at, float radius, Colour colour, int life) {
    const float size = radius / star_radius;
    particles_.add(ParticleCategory::fire,
                   {glowing(star_, colour), at, {}, random_.between(-20, 20), 2, size, size / 3, 0.9f, life});
}

void ParticlePresets::ray(Vec2 from, float length, Colour colour, int life) {
    SpriteDef look = glowing(ray_, colour);
    look.anchor = Anchor::bottom;
    const float angle = random_.between(0, 360);
    const float size = length / ray_length;
    particles_.add(ParticleCategory::fire, {.look = look,
                                            .position = from,
                                            .rotation = angle,
                                            .spin = random_.between(-0.25f, 0.25f),
                                            .start_size = size / 5,
                                            .end_size = size,
                                            .alpha = 0.75f,
                                            .life = life,
                                            .shape = {0.6f, 1}});
}

void ParticlePresets::line(Vec2 from, Vec2 to, float width, Colour colour, float alpha, int life) {
    particles_.add(ParticleCategory::sign, {.look = glowing(solid_, colour),
                                            .position = (from + to) / 2,
                                            .rotation = bearing(to - from),
                                            .alpha = alpha,
                                            .life = life,
                                            .layer = layers::shots,
                                            .shape = {width / solid_size_.x, distance(from, to) / solid_size_.y}});
}

void ParticlePresets::lightning(Vec2 from, Vec2 to) {
    constexpr int strokes = 4;
    Vec2 last = from;
    for (int i = 1; i <= strokes; ++i) {
        const Vec2 next = i == strokes ? to : mix(from, to, static_cast<float>(i) / strokes) + somewhere_within(16);
        line(std::exchange(last, next), next, 2.5f, palette::ice, 0.9f, 10);
    }
    twinkle(to, 18, palette::cyan, 10);
}

void ParticlePresets::gunsmoke(Vec2 muzzle) {
    twinkle(muzzle, 30, palette::gold, 9);
    for (int i = 0; i < 4; ++i) {
        const float aside = (static_cast<float>(i) - 1.5f) * 0.3f;
        particles_.add(ParticleCategory::debris, {.look = {.image = gunsmoke_},
                                                  .position = muzzle + Vec2{aside * 26, 0} + somewhere_within(8),
                                                  .velocity = {aside, random_.between(1.1f, 1.9f)},
                                                  .rotation = random_.between(-30, 30),
                                                  .start_size = 0.5f,
                                                  .end_size = 1.25f,
                                                  .alpha = 0.5f,
                                                  .life = 84,
                                                  .drag = 1,
                                                  .layer = layers::wakes});
    }
}

void ParticlePresets::blaze(Vec2 at, float radius) {
    for (int i = 0; i < 4; ++i) {
        const float size = random_.between(0.7f, 1.05f);
        particles_.add(ParticleCategory::fire, {.look = {.image = explosion_, .sheet = {4, 2}},
                                                .position = at + somewhere_within(radius),
                                                .velocity = {0, 0.9f},
                                                .rotation = random_.between(0, 360),
                                                .start_size = size,
                                                .end_size = size * 1.3f,
                                                .alpha = 0.85f,
                                                .life = 110,
                                                .age = -8 * i,
                                                .drag = 1,
                                                .layer = layers::wakes});
    }
}

void ParticlePresets::smoulder(Vec2 at, bool burning) {
    const Vec2 wind = Vec2{0.25f, 0.9f} + somewhere_within(0.3f);
    smoke(at, wind, 11, 0);
    if (!burning) return;
    particles_.add(ParticleCategory::fire,
                   {{.image = fireball_}, at, wind / 2, random_.between(0, 360), 4, 0.32f, 0.08f, 1, 18});
    flash(at, 20, palette::fire, 14);
}

void ParticlePresets::smoke(Vec2 at, Vec2 velocity, float radius, int delay) {
    const float size = radius / smoke_radius;
    particles_.add(ParticleCategory::debris, {{.image = smoke_},
                                              at,
                                              velocity,
                                              random_.between(0, 360),
                                              velocity.x,
                                              size * 0.6f,
                                              size * 1.4f,
                                              0.5f,
                                              48,
                                              -delay,
                                              0.98f,
                                              layers::smoke});
}

void ParticlePresets::write(Vec2 at, std::string_view text, Colour colour, float size) {
    particles_.add(ParticleCategory::sign, {.look = {.tint = Tint::all(colour)},
                                            .position = at,
                                            .velocity = {0, -1.6f},
                                            .start_size = size * 1.25f,
                                            .end_size = size,
                                            .life = static_cast<int>(44 * size),
                                            .layer = layers::cues,
                                            .text = Label(text)});
}

void ParticlePresets::headline(Vec2 at, std::string_view text, Colour colour, float size) {
    particles_.add(ParticleCategory::sign, {.look = {.tint = Tint::all(colour)},
                                            .position = at,
                                            .velocity = {0, -1},
                                            .start_size = size * 1.15f,
                                            .end_size = size,
                                            .life = static_cast<int>(45 + 35 * size),
                                            .layer = layers::cues,
                                            .text = Label(text),
                                            .large = true});
}

void ParticlePresets::sparks(Vec2 at, int count, float speed, Colour colour, float direction, float spread) {
    for (int i = 0; i < count; ++i) {
        const float angle = direction + random_.between(-spread, spread);
        const Vec2 velocity = heading(angle) * (speed * random_.between(0.6f, 1));
        particles_.add(ParticleCategory::debris, {glowing(spark_, colour), at, velocity, angle, 0, 0.6f, 0.2f, 1, 16});
    }
}

Vec2 ParticlePresets::somewhere_within(float radius) {
    const Vec2 direction = heading(random_.between(0, 360));
    return direction * (radius * random_.between(0.3f, 1));
}

Vec2 ParticlePresets::somewhere_on(Vec2 ship, const Hitbox& hitbox) {
    const Vec2 share{random_.between(-1, 1), random_.between(-1, 1)};
    return ship + hitbox.offset + hitbox.half_size * share + somewhere_within(hitbox.radius);
}

}  // namespace turncoat
