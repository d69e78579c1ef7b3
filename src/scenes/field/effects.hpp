// Explosions, sparks, score pop-ups and shake. They follow the World's events, with random numbers of their own.
#pragma once

#include "content/strings.hpp"
#include "core/random.hpp"
#include "game/world.hpp"
#include "platform/texture_pool.hpp"
#include "scenes/field/particles.hpp"

namespace turncoat {

class Effects {
public:
    Effects(const Strings& strings, TexturePool::Scope& textures, float magnification);

    void observe(const World& world, std::span<const Event> events);
    void clear();
    void draw(DrawList& list, float progress) const { particles_.draw(list, progress); }

    /// How far the field is knocked aside in this tick.
    Vec2 shake() const { return shake_; }

private:
    void show(const Event& event, const World& world);
    void explode(Vec2 at, float radius);
    void celebrate_turning(Vec2 at);
    void ring(Vec2 at, float from_radius, float to_radius, Colour colour, int life);
    void flash(Vec2 at, float radius, Colour colour, int life);
    void sparks(Vec2 at, int count, float speed, Colour colour);
    void pop_up(Vec2 at, std::int64_t points, Colour colour);
    Vec2 somewhere_within(float radius);

    const Strings* strings_;
    Particles particles_;
    Random random_;
    float tremor_ = 0;
    Vec2 shake_;

    ImageId explosion_;
    ImageId glow_;
    ImageId ring_;
    ImageId shard_;
    ImageId spark_;
    ImageId star_;
    ImageId turn_ring_;
};

}  // namespace turncoat
