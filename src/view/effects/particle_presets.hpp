// The shapes that effects are built from: flashes, rings, sparks, fire, smoke and wreckage.
#pragma once

#include "core/random.hpp"
#include "game/definitions/kinds.hpp"
#include "platform/render/texture_pool.hpp"
#include "view/effects/particles.hpp"

namespace turncoat {

class ParticlePresets {
public:
    ParticlePresets(TexturePool::Scope& textures, float magnification);

    void update();
    void clear() { particles_.clear(); }
    void clear_headlines() { particles_.clear_headlines(); }
    void draw(DrawList& list, float progress, EffectIntensity intensity) const {
        particles_.draw(list, progress, intensity);
    }

    /// Light, a fireball, sparks, embers and smoke, one after another. It starts in `delay` ticks.
    void explode(Vec2 at, float radius, int delay = 0);

    /// Breaks a hull's own sprite into pieces, which fly apart, char and fall.
    void wreck(Vec2 at, float rotation, const SpriteDef& look, const Hitbox& hitbox);

    /// A large one is dimmed if another came less than 24 ticks before, so that nothing strobes.
    void flash(Vec2 at, float radius, Colour colour, int life, int delay = 0);

    void ring(Vec2 at, float from_radius, float to_radius, Colour colour, int life, int delay = 0);
    /// A ring that tells the player something, and so shows whatever is turned down.
    void signal(Vec2 at, float from_radius, float to_radius, Colour colour, int life);
    /// Where shots glance off a shield. It is called for as long as they do, so a large one must not flicker.
    void glance(Vec2 at, float radius, Colour colour);
    void twinkle(Vec2 at, float radius, Colour colour, int life);
    void ray(Vec2 from, float length, Colour colour, int life);
    /// A straight line of light.
    void line(Vec2 from, Vec2 to, float width, Colour colour, float alpha, int life);
    void lightning(Vec2 from, Vec2 to);
    /// A flash, and a white cloud that rolls astern under the ships.
    void gunsmoke(Vec2 muzzle);
    /// Flames that linger under the ships.
    void blaze(Vec2 at, float radius);
    void smoulder(Vec2 at, bool burning);
    void write(Vec2 at, std::string_view text, Colour colour, float size);
    /// In large letters, which linger.
    void headline(Vec2 at, std::string_view text, Colour colour, float size);

    /// They fly within `spread` degrees to each side of `direction`.
    void sparks(Vec2 at, int count, float speed, Colour colour, float direction = 0, float spread = 180);

    Vec2 somewhere_within(float radius);

    /// Anywhere in a ship's hitbox.
    Vec2 somewhere_on(Vec2 ship, const Hitbox& hitbox);

private:
    Particle ring_of(Vec2 at, float from_radius, float to_radius, Colour colour, int life, int delay) const;
    void smoke(Vec2 at, Vec2 velocity, float radius, int delay);

    Particles particles_;
    Random random_;
    int since_large_flash_;

    ImageId burst_;
    ImageId explosion_;
    ImageId fireball_;
    ImageId glow_;
    ImageId gunsmoke_;
    ImageId ray_;
    ImageId ring_;
    ImageId shard_;
    ImageId smoke_;
    ImageId solid_;
    Vec2 solid_size_;
    ImageId spark_;
    ImageId star_;
};

}  // namespace turncoat
