#include "scenes/field/particles.hpp"

#include "game/layers.hpp"

namespace turncoat {

void Particles::add(const Particle& particle) {
    constexpr std::size_t most = 400;
    if (particles_.size() < most) particles_.push_back(particle);
}

void Particles::update() {
    constexpr float drag = 0.93f;
    for (Particle& particle : particles_) {
        if (particle.age++ < 0) continue;
        particle.position += particle.velocity;
        particle.velocity = particle.velocity * drag;
        particle.rotation += particle.spin;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(DrawList& list, float progress) const {
    for (const Particle& particle : particles_) {
        if (particle.age < 0) continue;
        const float spent = (static_cast<float>(particle.age) + progress) / static_cast<float>(particle.life);
        const float eased = 1 - (1 - spent) * (1 - spent);
        const float size = mix(particle.start_size, particle.end_size, eased);

        Sprite sprite{
            particle.look,
            particle.position + particle.velocity * progress,
            {particle.rotation + particle.spin * progress, {size, size}, particle.alpha * (1 - spent * spent * spent)},
            layers::effects};
        const int frames = sprite.look.sheet.frames();
        sprite.look.frame =
            static_cast<std::uint16_t>(std::min(frames - 1, static_cast<int>(spent * static_cast<float>(frames))));
        if (particle.text.empty()) {
            list.add(sprite);
        } else {
            list.add(sprite, particle.text, lettering);
        }
    }
}

}  // namespace turncoat
