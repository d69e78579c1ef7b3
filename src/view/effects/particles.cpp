#include "view/effects/particles.hpp"

#include "core/angle.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

Sprite sprite_of(const Particle& particle, float progress) {
    const float spent = std::max(0.0f, static_cast<float>(particle.age) + progress) / static_cast<float>(particle.life);
    const float eased = 1 - (1 - spent) * (1 - spent);
    const Transform pose{particle.rotation + particle.spin * progress,
                         particle.shape * mix(particle.start_size, particle.end_size, eased),
                         particle.alpha * (1 - spent * spent * spent)};

    Sprite sprite{particle.look, particle.position + particle.velocity * progress, pose, particle.layer};
    if (particle.end_colour)
        sprite.look.tint = Tint::all(mix(sprite.look.tint.corners[0], *particle.end_colour, eased));
    if (particle.piece) {
        sprite.crop = *particle.piece;
        sprite.position -= rotated(particle.pivot * pose.scale, pose.rotation);
    } else {
        const int frames = sprite.look.sheet.frames();
        sprite.look.frame =
            static_cast<std::uint16_t>(std::min(frames - 1, static_cast<int>(spent * static_cast<float>(frames))));
    }
    return sprite;
}

}  // namespace

Label::Label(std::string_view words) {
    std::string_view rest = words;
    while (!rest.empty()) {
        const std::string_view before = rest;
        take_letter(rest);
        if (words.size() - rest.size() > room) break;
        for (const char byte : before.substr(0, before.size() - rest.size())) bytes_.push_back(byte);
    }
}

void Particles::add(ParticleCategory category, Particle particle) {
    // Steps of the golden ratio spread any run of lots evenly, so every burst is thinned alike.
    constexpr float golden_step = 0.618034f;
    if (particles_.size() >= most) return;
    next_lot_ = std::fmod(next_lot_ + golden_step, 1.0f);
    particle.category = category;
    particle.lot = next_lot_;
    particles_.push_back(particle);
}

void Particles::update() {
    for (Particle& particle : particles_) {
        if (particle.age++ < 0) continue;
        particle.position += particle.velocity;
        particle.velocity = particle.velocity * particle.drag;
        particle.rotation += particle.spin;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(DrawList& list, float progress, EffectIntensity intensity) const {
    for (const Particle& particle : particles_) {
        const bool thins = particle.category == ParticleCategory::debris || particle.category == ParticleCategory::fire;
        const bool dims = particle.category == ParticleCategory::light || particle.category == ParticleCategory::fire;
        if (particle.age < 0 || (thins && particle.lot >= intensity.particles)) continue;
        Sprite sprite = sprite_of(particle, progress);
        if (dims) sprite.pose.alpha *= intensity.flashes;
        if (particle.text.words().empty()) {
            list.add(sprite);
        } else {
            const TextStyle& letters = particle.large ? large_style : style;
            sprite.pose.scale = sprite.pose.scale * std::max(1.0f, intensity.least_text / letters.size);
            list.add(sprite, particle.text.words(), letters);
        }
    }
}

}  // namespace turncoat
