#include "view/debug/practice_overlay.hpp"

#include "game/draw/layers.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/stats.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

// The radius of what each image shows, at its own size.
constexpr float core_radius = 4;
constexpr float threat_radius = 12;

constexpr Layer over_bullets = layers::hostile_bullets + 2;

/// In ticks, until a point that flies straight comes within `reach` of the origin.
std::optional<float> time_to_reach(Vec2 from, Vec2 velocity, float reach) {
    const float outside = length_squared(from) - reach * reach;
    if (outside <= 0) return 0;
    const float closing = -(from.x * velocity.x + from.y * velocity.y);
    const float discriminant = closing * closing - length_squared(velocity) * outside;
    if (closing <= 0 || discriminant < 0) return std::nullopt;
    return (closing - std::sqrt(discriminant)) / length_squared(velocity);
}

constexpr Colour faint(Colour colour, std::uint8_t alpha) {
    colour.alpha = alpha;
    return colour;
}

}  // namespace

std::optional<Vec2> point_of_impact(const World& world, const Bullet& bullet) {
    if (!bullet.hostile()) return std::nullopt;
    std::optional<float> soonest;
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        const Player* flagship = world.fleets[seat].on_field() ? world.flagship(seat) : nullptr;
        if (!flagship) continue;
        const float reach = bullet.kind(world).radius + flagship->hull().hitbox.radius;
        const std::optional<float> time = time_to_reach(bullet.position - flagship->position, bullet.velocity(), reach);
        if (time && (!soonest || *time < *soonest)) soonest = time;
    }
    if (!soonest || (*soonest > float{threat_ticks} && bullet.warning() == 0)) return std::nullopt;
    return bullet.position + bullet.velocity() * *soonest;
}

PracticeMarks::PracticeMarks(TexturePool::Scope& textures, float magnification)
    : outlines_(textures),
      core_(textures.load("sprites/fx/core.svg", magnification * 1.5f)),
      threat_(textures.load("sprites/fx/threat.svg", magnification * 1.2f)) {}

void PracticeMarks::draw(DrawList& list, const World& world, PracticeOverlay aids) const {
    if (aids.hitboxes) draw_hitboxes(list, world);
    if (aids.threats) world.objects.for_each<Bullet>([&](const Bullet& bullet) { draw_threat(list, world, bullet); });
}

// Only what can hurt a flagship or save it, at the size at which it does.
void PracticeMarks::draw_hitboxes(DrawList& list, const World& world) const {
    const auto draw_core = [&](Vec2 place, float radius, Colour colour) {
        const float size = radius / core_radius;
        list.add({{.image = core_, .tint = Tint::all(colour)}, place, {0, {size, size}}, over_bullets});
    };
    world.objects.for_each<Ship>([&](const Ship& ship) {
        const Vec2 place = ship.sprite(list).position;
        Hitbox hitbox = ship.hull().hitbox;
        if (ship.components.has<Flagship>() && world.fleets[ship.seat].on_field()) {
            draw_core(place, hitbox.radius, palette::white);
            outlines_.draw_hitbox(list, place, {.radius = world.rules().flagship.graze_radius},
                                  faint(palette::white, 110));
        } else if (is_ally_of(ship, ship.seat) && !ship.components.get<Ally>()->intangible.running()) {
            outlines_.draw_hitbox(list, place, {.radius = shield_radius(world, ship)}, palette::shadow);
        } else if (ship.side == Side::hostile && kills_on_contact(world, ship)) {
            hitbox.radius *= 1 - forgiven_share;
            outlines_.draw_hitbox(list, place, hitbox, DebugDraw::hostile_colour);
        }
    });
    world.objects.for_each<Bullet>([&](const Bullet& bullet) {
        if (!bullet.hostile() || bullet.warning() > 0) return;
        draw_core(place_of(bullet, list.steady_progress()), bullet.kind(world).radius, DebugDraw::hostile_colour);
    });
}

// White in a dark rim, and steady, so that it reads under any palette and with flashes off.
void PracticeMarks::draw_threat(DrawList& list, const World& world, const Bullet& bullet) const {
    const std::optional<Vec2> impact = point_of_impact(world, bullet);
    if (!impact) return;
    const Vec2 place = place_of(bullet, list.steady_progress());
    const float radius = bullet.kind(world).radius + 8;
    const float size = radius / threat_radius;
    const Vec2 from = approach(place, *impact, radius);
    outlines_.draw_line(list, from, *impact, faint(palette::shadow, 130), 3.6f);
    outlines_.draw_line(list, from, *impact, faint(palette::white, 220), 1.4f);
    list.add({{.image = threat_}, place, {0, {size, size}}, over_bullets});
}

}  // namespace turncoat
