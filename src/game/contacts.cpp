#include "game/contacts.hpp"

#include <limits>

#include "game/rules/combat.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/perks.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr float far = std::numeric_limits<float>::max();
constexpr Rect nowhere{{far, far}, {-far, -far}};

bool can_be_shot(const World& world, const Ship& ship) {
    return ship.side == Side::hostile && ship.components.has<Health>() && !ship.flagged() && !in_transit(world, ship);
}

bool can_shield(const Ship& ship) {
    const Ally* ally = ship.components.get<Ally>();
    return ally != nullptr && !ally->intangible.running() && !ship.components.has<Adrift>();
}

}  // namespace

Contacts::Contacts(const World& world)
    : play_area_(world.mode().area.grown(world.mode().margin)), fleet_area_(nowhere) {
    for (const BulletKind& kind : world.definitions().bullets) largest_bullet_ = std::max(largest_bullet_, kind.radius);
    flagships_.reserve(seat_count);
    shields_.reserve(room_for_ships);
    targets_.reserve(room_for_ships);
}

void Contacts::gather(const World& world) {
    flagships_.clear();
    shields_.clear();
    targets_.clear();
    fleet_area_ = nowhere;

    world.objects.for_each<Player>([&](const Player& player) {
        if (player.components.has<turncoat::Flagship>() && world.fleets[player.seat].on_field()) {
            flagships_.push_back({player.position, player.hull().hitbox.radius, player.seat});
            include_in_fleet_area(player.position, std::max(world.rules().flagship.graze_radius, player.extent()));
        } else if (can_shield(player)) {
            const float radius = shield_radius(world, player);
            shields_.push_back({player.id(), player.position, {.radius = radius}});
            include_in_fleet_area(player.position, radius);
        }
    });
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (can_be_shot(world, enemy) && on_screen(enemy))
            targets_.push_back({enemy.id(), enemy.position, enemy.hull().hitbox});
    });
}

void Contacts::include_in_fleet_area(Vec2 position, float radius) {
    fleet_area_ = fleet_area_.joined(Rect{position, position}.grown(radius + largest_bullet_));
}

// Each match is looked up again, because an earlier bullet in the same tick may have changed it.

Ship* Contacts::shield_at(World& world, Vec2 point, float radius) const {
    for (const Body& body : shields_) {
        if (!body.hitbox.touches(body.position, point, radius)) continue;
        if (Ship* ally = world.objects.find<Ship>(body.id); ally && can_shield(*ally)) return ally;
    }
    return nullptr;
}

Ship* Contacts::target_at(World& world, Vec2 point, float radius, std::optional<Vec2> came_from) const {
    for (std::size_t i = targets_.size(); i-- > 0;) {
        const Body& body = targets_[i];
        if (!body.hitbox.touches(body.position, point, radius)) continue;
        if (came_from && body.hitbox.touches(body.position, *came_from, radius)) continue;
        if (Ship* enemy = world.objects.find<Ship>(body.id); enemy && can_be_shot(world, *enemy)) return enemy;
    }
    return nullptr;
}

std::optional<Vec2> Contacts::nearest_target(Vec2 point) const {
    std::optional<Vec2> nearest;
    for (const Body& body : targets_) {
        const Vec2 middle = body.position + body.hitbox.offset;
        if (!nearest || length_squared(middle - point) < length_squared(*nearest - point)) nearest = middle;
    }
    return nearest;
}

void collide_ships(World& world) {
    for (const Contacts::Flagship& flagship : world.contacts.flagships()) {
        world.objects.for_each<Enemy>([&](const Enemy& enemy) {
            const Hitbox& hitbox = enemy.hull().hitbox;
            const float reach = flagship.radius - hitbox.radius * forgiven_share;
            if (!hitbox.touches(enemy.position, flagship.position, reach)) return;
            if (kills_on_contact(world, enemy)) strike_flagship(world, flagship.seat);
        });
    }
}

}  // namespace turncoat
