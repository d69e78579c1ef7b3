#include "net/correction_smoother.hpp"

namespace turncoat::net {

std::optional<Vec2> CorrectionSmoother::place_in(const World& world) const {
    const Player* flagship = world.fleets[seat_].on_field() ? world.flagship(seat_) : nullptr;
    return flagship ? std::optional(flagship->position) : std::nullopt;
}

void CorrectionSmoother::corrected(std::optional<Vec2> before, const World& world) {
    const std::optional<Vec2> after = place_in(world);
    error_ = before && after ? error_ + *before - *after : Vec2{};
}

void CorrectionSmoother::update(const World& world) {
    // Nine tenths are gone in eight ticks.
    constexpr float kept = 0.75f;
    constexpr float unseen = 0.25f;
    gliding_ = length_squared(error_) > unseen * unseen && place_in(world).has_value();
    const Vec2 last = std::exchange(error_, gliding_ ? error_ * kept : Vec2{});
    if (!gliding_) return;
    copy_ = world;
    copy_->objects.for_each<Player>([&](Player& ship) {
        if (ship.seat == seat_) ship.displace(last, error_);
    });
}

}  // namespace turncoat::net
