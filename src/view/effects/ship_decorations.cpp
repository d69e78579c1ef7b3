#include "view/effects/ship_decorations.hpp"

#include "game/draw/layers.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

ImageId silhouette_of(const Ship& ship) {
    const ImageId hostile = ship.hull().look(Side::hostile).image;
    const ImageId own = ship.hull().look(ship.side).image;
    return recoloured(own == recoloured(hostile, Recolour::turned) ? hostile : own, Recolour::silhouette);
}

// The sun is low in the upper left. A shadow is smaller than its ship, being farther from the eye.
void draw_shadow(DrawList& list, const Ship& ship, Vec2 root, bool grounded) {
    Sprite hull = ship.sprite(list);
    const Vec2 offset = grounded ? Vec2{3, 4} : Vec2{14, 22};
    const float size = grounded ? 1 : 0.78f;
    hull.position = root + (hull.position - root) * size + offset;
    hull.pose.scale = hull.pose.scale * size;
    hull.pose.alpha *= 0.28f;
    hull.look.image = silhouette_of(ship);
    hull.look.tint = Tint::all(palette::shadow);
    hull.layer = grounded ? layers::wakes : layers::shadows;
    list.add(hull);
}

const Ship& root_of(const World& world, const Ship& ship) {
    const auto* parent = world.objects.find<Ship>(world.objects.hierarchy().parent_of(ship.id()));
    return parent ? root_of(world, *parent) : ship;
}

// The way that its nose points. A hostile sprite is drawn nose down.
float facing_of(const Ship& ship, const Sprite& hull) {
    return hull.pose.rotation + (ship.side == Side::hostile ? 180.0f : 0.0f);
}

}  // namespace

ShipDecorations::ShipDecorations(TexturePool::Scope& textures, float magnification)
    : ally_visuals_(textures, magnification),
      boss_visuals_(textures, magnification),
      flame_(textures.load("sprites/fx/flame.svg", magnification * 0.8f)),
      glow_(textures.load("sprites/fx/glow.svg", magnification * 0.4f)),
      muzzle_(textures.load("sprites/fx/muzzle.svg", magnification)),
      wake_(textures.load("sprites/fx/wake.svg", magnification)) {}

void ShipDecorations::draw(DrawList& list, const World& world) const {
    world.objects.for_each<Ship>([&](const Ship& ship) {
        const Sprite hull = ship.sprite(list);
        const Ship& root = root_of(world, ship);
        draw_muzzle_flash(list, ship, hull);

        if (ship.components.has<Boss>()) boss_visuals_.draw(list, ship, world);
        // Scenery has its shadow drawn in.
        if (ship.hull().ground && ship.hull().harmless && !ship.hull().turnable()) return;

        // A small part sits on its parent, inside that one's shadow.
        constexpr float small_part = 24;
        if (&root != &ship && ship.extent() < small_part) return;
        const bool grounded = root.hull().ground && root.side == Side::hostile;
        draw_shadow(list, ship, root.sprite(list).position, grounded);
        const auto* boss = root.components.get<Boss>();
        if (boss != nullptr && boss->phase == Boss::Phase::dying) return;
        if (!grounded) {
            draw_flames(list, ship, hull, world.tick());
        } else if (ship.hull().wake) {
            draw_wake(list, hull);
        }
        if (ship.components.has<Ally>() || ship.components.has<MergeController>())
            ally_visuals_.draw(list, ship, world);
        if (world.run().players > 1 && ship.side == Side::friendly && &root == &ship)
            ally_visuals_.draw_badge(list, ship);
    });
}

void ShipDecorations::draw_flames(DrawList& list, const Ship& ship, const Sprite& hull, std::int64_t tick) const {
    const float facing = facing_of(ship, hull);
    const float flicker = heading(static_cast<float>((tick + static_cast<int>(ship.id())) % 5) * 72).x;
    const float thrust = std::clamp(-rotated(ship.last_move(), -facing).y / 4, -0.7f, 1.0f);
    const float size = std::clamp(ship.extent() / 40, 0.66f, 1.1f);
    const Colour colour =
        ship.side == Side::hostile && ship.appearance.repainted < 0.5f ? palette::fire : palette::of(ship.seat);
    const SpriteDef look{.image = flame_, .anchor = Anchor::top, .tint = Tint::all(colour)};
    const Transform pose{
        facing, {size, size * (0.9f + 0.1f * flicker + 0.4f * thrust)}, hull.pose.alpha, hull.pose.visible};
    const Transform glow{0, {size * 0.5f, size * 0.5f}, hull.pose.alpha * 0.6f, hull.pose.visible};
    const Vec2 narrowing{1 - 0.2f * std::abs(ship.appearance.bank), 1};
    for (const Vec2 engine : ship.hull().engines) {
        const Vec2 nozzle = hull.position + rotated(engine * narrowing * ship.pose.scale - Vec2{0, 2}, facing);
        list.add({glowing(glow_, colour), nozzle - heading(facing) * (6 * size), glow, layers::exhaust});
        list.add({look, nozzle, pose, layers::exhaust});
    }
}

void ShipDecorations::draw_muzzle_flash(DrawList& list, const Ship& ship, const Sprite& hull) const {
    // Dozens of drones that fire in step would make a strobe.
    const auto* consort = ship.components.get<ConsortController>();
    if (consort != nullptr && consort->station == ConsortStation::flock) return;
    constexpr int lasts = 5;
    const auto* weapon = ship.components.get<Weapon>();
    if (weapon == nullptr || ship.appearance.fired > lasts) return;
    const float left = 1 - static_cast<float>(ship.appearance.fired - 1) / lasts;
    const Colour colour = ship.side == Side::hostile ? palette::gold : palette::ice;
    const float facing = facing_of(ship, hull);

    // A small ship's guns are at its nose, wherever its shots start.
    const float ahead = ship.hull().turnable() ? ship.extent() * 1.15f : weapon->kind->muzzle - 2;
    const Vec2 muzzle = hull.position + heading(facing) * ahead;
    const float size = (0.45f + 0.55f * left) * (ship.components.has<Ally>() ? 0.7f : 1);
    const Transform pose{facing, {size, size}, left, hull.pose.visible};
    list.add({glowing(muzzle_, colour), muzzle, pose, layers::effects});
}

void ShipDecorations::draw_wake(DrawList& list, const Sprite& hull) const {
    const Vec2 stern = hull.position + rotated({0, -8}, hull.pose.rotation);
    list.add({{.image = wake_, .anchor = Anchor::bottom}, stern, hull.pose, layers::wakes});
}

}  // namespace turncoat
