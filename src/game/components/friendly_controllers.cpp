// The controllers that answer to a player.
#include "game/components/controllers.hpp"
#include "game/rules/allies.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr float drift_speed = 2.5f;

bool focusing(const Ship& ship, const Input& input) {
    return input.seats[ship.seat].holds(Button::focus);
}

void keep_station(Ship& ally, const World& world, Vec2 station) {
    // Faster than the flagship, so that once it has caught up it never lags.
    const float speed = world.rules().fleet.catch_up_speed;
    ally.position = approach(ally.position, world.reachable_area().clamp(station), speed);
}

// -1, 0 or 1. A diagonal counts for both axes, and a stick that is only a little off one does not.
float cells(float share) {
    return std::abs(share) < 0.5f ? 0 : std::copysign(1.0f, share);
}

}  // namespace

void PlayerController::update(Ship& ship, World& world, const Input& input) {
    if (world.fleets[ship.seat].life != FlagshipStatus::flying) return;
    const float speed = ship.hull().speed * (focusing(ship, input) ? world.rules().flagship.focus_speed : 1);
    ship.position = world.reachable_area().clamp(ship.position + input.seats[ship.seat].stick() * speed);
}

void GridController::update(Ship& ship, World& world, const Input& input) {
    const Vec2 stick = input.seats[ship.seat].stick();
    const float cell = ship.hull().speed;
    const Vec2 step = Vec2{cells(stick.x), cells(stick.y)} * cell;
    ship.position = world.mode().area.grown(-cell / 2).clamp(ship.position + step);
}

void FormationController::update(Ship& ship, World& world, const Input& input) {
    const Ally* ally = ship.components.get<Ally>();
    const Player* flagship = world.flagship(ship.seat);
    if (!ally || !flagship) return;
    const bool pulls_in = focusing(ship, input) && !flagship->components.has<Formation>();
    const float spread = pulls_in ? world.rules().fleet.focus_spread : 1;
    keep_station(ship, world, flagship->position + ally->offset * spread);
}

void AllyMirrorController::update(Ship& ship, World& world, const Input& /*input*/) {
    const Player* flagship = world.flagship(ship.seat);
    if (!flagship) return;
    if (const Ally* ally = ship.components.get<Ally>(); ally != nullptr && flagship->components.has<Formation>()) {
        keep_station(ship, world, flagship->position + ally->offset);
        return;
    }

    // There is only one reflection, so each further mirror ship flies a little ahead of the last.
    float ahead = 0;
    world.objects.for_each<Player>([&](const Player& other) {
        const bool senior =
            other.id() < ship.id() && other.seat == ship.seat && other.components.has<AllyMirrorController>();
        if (senior) ahead += world.rules().fleet.spacing;
    });
    keep_station(ship, world, {2 * field.centre().x - flagship->position.x, flagship->position.y - ahead});
}

void DriftController::update(Ship& ship, World& world, const Input& /*input*/) {
    ship.position = approach(ship.position, world.reachable_area().clamp(drift_target), drift_speed);
    const Player* flagship = world.flagship(ship.seat);
    if (!flagship || world.fleets[ship.seat].life != FlagshipStatus::flying) return;

    if (within(ship.position, flagship->position, world.rules().fleet.rejoin_radius)) {
        rejoin(world, ship);
    } else if (patience.tick()) {
        lose_ally(world, ship);
    }
}

void MergeController::update(Ship& ship, World& world, const Input& /*input*/) {
    // It is seen to change sides first, and then swings in ever faster.
    constexpr int ticks_at_rest = 12;
    constexpr float swing = 50;
    come_about(ship, ++age);
    Ship* host = world.objects.find<Ship>(into);
    if (host != nullptr && age > ticks_at_rest) {
        const float done = static_cast<float>(age - ticks_at_rest) / (ticks - ticks_at_rest);
        const float share = std::min(1.0f, 2.2f * done / static_cast<float>(ticks - age + 1));
        const float side = ship.position.x < host->position.x ? -1 : 1;
        ship.position += rotated(host->position - ship.position, side * swing * (1 - done)) * share;
    }
    if (age < ticks) return;

    world.objects.release(ship.id());
    if (host == nullptr || brings == Brings::nothing || !host->components.has<Ally>()) return;
    Event arrival = host->event(brings == Brings::rank ? EventKind::promoted : EventKind::docked, points);
    arrival.amount = static_cast<int>(brings == Brings::rank ? rank : host->rank);
    world.report(arrival);
    if (brings != Brings::rank) return;
    host->appearance.rank = std::max(host->appearance.rank, rank);
    host->appearance.promoted = 0;
}

}  // namespace turncoat
