// Short-lived sprites that drift, grow and fade. They are plain records, and no part of the World.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/fixed_vector.hpp"
#include "game/draw/layers.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

/// How much of the effects a player wants, as shares.
struct EffectIntensity {
    float flashes = 1;
    float particles = 1;
    float least_text = 0;  ///< In field units. Smaller figures are enlarged, for a phone.
};

/// What an effect is made of, which says what turns it down: flashes dim light, particles thin debris, and both act on
/// fire. Nothing turns down a sign, since it tells the player something.
enum class ParticleCategory : std::uint8_t { sign, light, debris, fire };

/// A few words, kept with no allocation. Whole letters past its room, which is wider than the field, are left out.
class Label {
public:
    Label() = default;
    explicit Label(std::string_view words);

    std::string_view words() const { return {bytes_.begin(), bytes_.size()}; }

private:
    static constexpr std::size_t room = 96;

    FixedVector<char, room> bytes_;
};

struct Particle {
    SpriteDef look;  ///< A sheet plays through once in its life, unless the particle is a piece of a frame.
    Vec2 position;
    Vec2 velocity;
    float rotation = 0;
    float spin = 0;
    float start_size = 1;
    float end_size = 1;
    float alpha = 1;
    int life = 20;
    int age = 0;  ///< Below 0 it is waiting to appear.
    float drag = 0.93f;
    Layer layer = layers::effects;
    Vec2 shape{1, 1};  ///< Stretches it.
    std::optional<Colour> end_colour{};

    /// For wreckage: the part of the sprite that it is, and where that part's middle lies in the sprite.
    std::optional<Rect> piece{};
    Vec2 pivot{};

    Label text{};        ///< Drawn in place of an image.
    bool large = false;  ///< Of its letters.

    ParticleCategory category = ParticleCategory::sign;
    float lot = 0;  ///< From 0 up to 1. Debris shows while the share of particles is above it.
};

class Particles {
public:
    static constexpr TextStyle style{.size = 13, .bold = true, .outlined = true};
    static constexpr TextStyle large_style{.size = 28, .tracking = 1, .bold = true, .outlined = true};

    /// Past this many, new ones are dropped: nobody would see them, and they would cost frames.
    static constexpr std::size_t most = 600;

    Particles() { particles_.reserve(most); }

    void add(ParticleCategory category, Particle particle);
    void clear() { particles_.clear(); }
    void clear_headlines() {
        std::erase_if(particles_, [](const Particle& particle) { return particle.large; });
    }
    void update();
    void draw(DrawList& list, float progress, EffectIntensity intensity) const;

private:
    std::vector<Particle> particles_;
    float next_lot_ = 0;
};

}  // namespace turncoat
