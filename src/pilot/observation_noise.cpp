#include "pilot/observation_noise.hpp"

#include <algorithm>
#include <span>

namespace turncoat::pilot {

ObservationNoise::ObservationNoise(const Skill& skill, std::uint64_t seed)
    : skill_(skill), random_(seed), memory_(static_cast<std::size_t>(skill.lag) + 1) {
    for (Moment& moment : memory_) moment.observation.reserve();
    guess_.reserve();
}

void ObservationNoise::take_in(const Observation* observation, PlayerInput last_controls) {
    latest_ = (latest_ + 1) % memory_.size();
    if (observation) memory_[latest_].observation = *observation;
    memory_[latest_].led_here = last_controls;
}

const Observation& ObservationNoise::guess() {
    guess_ = ticks_ago(skill_.lag).observation;
    narrow();
    blur();
    catch_up();
    return guess_;
}

const ObservationNoise::Moment& ObservationNoise::ticks_ago(int ticks) const {
    return memory_[(latest_ + memory_.size() - static_cast<std::size_t>(ticks)) % memory_.size()];
}

void ObservationNoise::narrow() {
    if (guess_.bullets.size() <= skill_.attention) return;
    const auto gap = [this](const SeenBullet& bullet) { return length_squared(bullet.position - guess_.own.position); };
    // Not a library's sort: a symmetrical pattern is full of ties, and each library breaks them in its own way.
    for (std::size_t kept = 0; kept < skill_.attention; ++kept) {
        const std::span rest = std::span(guess_.bullets).subspan(kept);
        std::iter_swap(rest.begin(), std::ranges::min_element(rest, {}, gap));
    }
    guess_.bullets.resize(skill_.attention);
}

void ObservationNoise::blur() {
    if (skill_.error == 0) return;
    for (SeenBullet& bullet : guess_.bullets) bullet.position += heading(random_.between(0, 360)) * skill_.error;
}

void ObservationNoise::catch_up() {
    OwnShip& own = guess_.own;
    for (int ago = skill_.lag - 1; ago >= 0; --ago) {
        own.position = own.area.clamp(own.position + step_of(own, ticks_ago(ago).led_here));
    }

    const auto lag = static_cast<float>(skill_.lag);
    for (SeenBullet& bullet : guess_.bullets) {
        bullet.position += (bullet.velocity + bullet.bend * (lag / 2)) * lag;
        bullet.velocity += bullet.bend * lag;
    }
    for (SeenEnemy& enemy : guess_.enemies) enemy.position += enemy.velocity * lag;
    for (SeenPickup& pickup : guess_.pickups) pickup.position += pickup.velocity * lag;
}

Vec2 step_of(const OwnShip& own, PlayerInput controls) {
    return controls.stick() * (controls.holds(Button::focus) ? own.focused_speed : own.speed);
}

}  // namespace turncoat::pilot
