#include "game/objects/pickup.hpp"

#include "game/draw/layers.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/power_ups.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr float gravity = 0.08f;
constexpr float pull = 0.9f;
constexpr float pulled_speed = 11;

}  // namespace

void Pickup::update(World& world, const Input& /*input*/) {
    Player* flagship = world.nearest_flagship(position);
    if (flagship &&
        (world.stage.over() || within(position, flagship->position, world.rules().flagship.magnet_radius))) {
        drawn_in_ = true;
    }
    if (flagship && drawn_in_) {
        velocity_ = approach(velocity_, approach(position, flagship->position, pulled_speed) - position, pull);
    } else {
        velocity_ = approach(velocity_, {0, kind_->fall_speed}, gravity);
    }
    position += velocity_;
    position.x = std::clamp(position.x, field.min.x, field.max.x);

    if (flagship && within(position, flagship->position, kind_->radius)) {
        collect(world, *flagship);
        world.objects.release(id());
    } else if (position.y > field.max.y + kind_->radius) {
        world.objects.release(id());
    }
}

void Pickup::collect(World& world, Player& flagship) const {
    const std::int64_t points = award(world, {ScoreSource::medals, kind_->score, flagship.seat});
    const bool powers_up = kind_->gun_levels > 0 || kind_->power_up != nullptr;
    if (powers_up) {
        if (kind_->gun_levels > 0) power_up(world, flagship, kind_->gun_levels);
        if (kind_->power_up) take_power_up(world, flagship, *kind_);
    } else if (const std::optional<CashRules>& cash = world.rules().cash; !cash || kind_ != cash->coin) {
        ++world.stats.medals;
    }
    world.report({.kind = powers_up ? EventKind::power_up : EventKind::medal,
                  .position = position,
                  .points = points,
                  .seat = flagship.seat});
}

void Pickup::draw(DrawList& list, const World& /*world*/) const {
    list.add({kind_->look, position - velocity_ * (1 - list.steady_progress()), {}, layers::pickups});
}

}  // namespace turncoat
