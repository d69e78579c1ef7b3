#include "game/collision/broad_phase.hpp"

#include <limits>

#include "game/rules/combat.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr float far = std::numeric_limits<float>::max();
constexpr Rect nowhere{{far, far}, {-far, -far}};

bool can_be_shot(const World& world, const Ship& ship) {
    return ship.side == Side::hostile && ship.components.has<Health>() && !ship.flagged() && !in_transit(world, ship) &&
           !out_of_range(world, ship);
}

bool can_shield(const Ship& ship) {
    const Ally* ally = ship.components.get<Ally>();
    return ally != nullptr && !ally->intangible.running() && !ship.components.has<DriftController>();
}

}  // namespace

BroadPhase::BroadPhase(const World& world)
    : play_area_(world.mode().area.grown(world.mode().margin)), fleet_area_(nowhere) {
    for (const BulletKind& kind : world.definitions().bullets) largest_bullet_ = std::max(largest_bullet_, kind.radius);
}

void BroadPhase::reserve(std::size_t ships) {
    flagships_.reserve(seat_count);
    shields_.reserve(ships);
    targets_.reserve(ships);
    reaches_.reserve(ships);
    grid_.reserve(ships);
    shelters_.reserve(ships);
}

void BroadPhase::gather(const World& world) {
    flagships_.clear();
    shields_.clear();
    targets_.clear();
    reaches_.clear();

    Rect fleet_area = nowhere;
    const auto include_in_fleet_area = [&](Vec2 position, float radius) {
        fleet_area = fleet_area.joined(Rect{position, position}.grown(radius + largest_bullet_));
    };
    world.objects.for_each<Player>([&](const Player& player) {
        if (player.components.has<turncoat::Flagship>() && world.fleets[player.seat].on_field()) {
            flagships_.push_back({player.position, player.hull().hitbox.radius, player.seat});
            include_in_fleet_area(player.position, std::max(world.rules().flagship.graze_radius, player.extent()));
        } else if (can_shield(player)) {
            const float radius = shield_radius(world, player);
            shields_.push_back({world.objects.place_of(player), player.position, {.radius = radius}});
            include_in_fleet_area(player.position, radius);
        }
    });
    fleet_area_ = FastBounds(fleet_area);

    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (!can_be_shot(world, enemy) || !on_screen(enemy)) return;
        const Hitbox& hitbox = enemy.hull().hitbox;
        targets_.push_back({world.objects.place_of(enemy), enemy.position, hitbox});
        // One unit more, so that rounding cannot hide a hit.
        reaches_.push_back(
            Rect::around(enemy.position + hitbox.offset, hitbox.half_size).grown(hitbox.radius + largest_bullet_ + 1));
    });
    grid_.fill(reaches_);
}

void BroadPhase::note_shelters(const World& world) {
    shelters_.clear();
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (enemy.components.has<ShieldAura>()) shelters_.push_back(world.objects.place_of(enemy));
    });
}

// Each match is checked again, because an earlier bullet in the same tick may have changed it.

Ship* BroadPhase::shield_at(World& world, Vec2 point, float radius) const {
    for (const Body& body : shields_) {
        if (!body.hitbox.touches(body.position, point, radius)) continue;
        if (Ship& ally = world.objects.at<Player>(body.place); ally.alive() && can_shield(ally)) return &ally;
    }
    return nullptr;
}

Ship* BroadPhase::target_at(World& world, Vec2 point, float radius, std::optional<Vec2> came_from) const {
    for (const std::uint32_t i : grid_.near(point)) {
        const Body& body = targets_[i];
        if (!body.hitbox.touches(body.position, point, radius)) continue;
        if (came_from && body.hitbox.touches(body.position, *came_from, radius)) continue;
        if (Ship& enemy = world.objects.at<Enemy>(body.place); enemy.alive() && can_be_shot(world, enemy))
            return &enemy;
    }
    return nullptr;
}

// Searches squares of growing size, until the best so far is nearer than anything outside the square could be.
// A handful of enemies are quicker to try than the empty cells between them.
std::optional<Vec2> BroadPhase::nearest_target(Vec2 point) const {
    if (targets_.empty()) return std::nullopt;
    const auto middle = [this](std::uint32_t i) { return targets_[i].position + targets_[i].hitbox.offset; };
    const auto ranked = [&](std::uint32_t i) { return std::pair(length_squared(middle(i) - point), i); };
    std::pair best = ranked(0);
    if (constexpr std::size_t handful = 12; targets_.size() <= handful) {
        for (std::uint32_t i = 1; i < targets_.size(); ++i) best = std::min(best, ranked(i));
        return middle(best.second);
    }
    for (float searched = 0; best.first > searched * searched;) {
        searched = std::max(3 * searched, 30.0f);
        grid_.for_each_near(Rect{point, point}.grown(searched + 1),
                            [&](std::uint32_t i) { best = std::min(best, ranked(i)); });
    }
    return middle(best.second);
}

std::optional<Vec2> nearest_target_left(const World& world, Vec2 point) {
    std::optional<Vec2> nearest;
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (!can_be_shot(world, enemy) || !on_screen(enemy)) return;
        const Vec2 middle = enemy.position + enemy.hull().hitbox.offset;
        if (!nearest || length_squared(middle - point) < length_squared(*nearest - point)) nearest = middle;
    });
    return nearest;
}

void collide_ships(World& world) {
    for (const BroadPhase::Flagship& flagship : world.broad_phase.flagships()) {
        world.objects.for_each<Enemy>([&](const Enemy& enemy) {
            const Hitbox& hitbox = enemy.hull().hitbox;
            const float reach = flagship.radius - hitbox.radius * forgiven_share;
            if (!hitbox.touches(enemy.position, flagship.position, reach)) return;
            if (kills_on_contact(world, enemy)) strike_flagship(world, flagship.seat, {&enemy.hull()});
        });
    }
}

}  // namespace turncoat
