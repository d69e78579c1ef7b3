#include "scenes/field/trimmings.hpp"

#include "game/layers.hpp"
#include "scenes/field/palette.hpp"

namespace turncoat {
namespace {

// The sun is low in the upper left. A shadow is smaller than its ship, being farther from the eye.
void draw_shadow(DrawList& list, Sprite hull, Vec2 root) {
    constexpr Vec2 cast{14, 22};
    constexpr float size = 0.78f;
    hull.position = root + (hull.position - root) * size + cast;
    hull.pose.scale = hull.pose.scale * size;
    hull.pose.alpha *= 0.24f;
    hull.look.tint = Tint::all(palette::shadow);
    hull.layer = layers::shadows;
    list.add(hull);
}

const Ship& root_of(const World& world, const Ship& ship) {
    const auto* parent = world.objects.find<Ship>(world.objects.lineage().parent_of(ship.id()));
    return parent ? root_of(world, *parent) : ship;
}

}  // namespace

Trimmings::Trimmings(TexturePool::Scope& textures, float magnification)
    : flame_(textures.load("sprites/fx/flame.svg", magnification * 0.6f)),
      wake_(textures.load("sprites/fx/wake.svg", magnification)),
      tether_(textures.load("sprites/fx/tether.svg", magnification)) {}

void Trimmings::draw(DrawList& list, const World& world) const {
    world.objects.for_each<Ship>([&](const Ship& ship) {
        const Sprite hull = ship.sprite(list.progress());
        const Ship& root = root_of(world, ship);
        if (ship.hull().ground && ship.side == Side::hostile) {
            draw_wake(list, hull);
            return;
        }
        // A part with no flames of its own sits on its parent, inside that one's shadow.
        const bool mounted = &root != &ship && (ship.hull().engines.empty() || ship.hull().turnable());
        if (mounted) return;
        draw_shadow(list, hull, root.sprite(list.progress()).position);
        draw_flames(list, ship, hull, world.tick());

        const Player* flagship = world.flagship(ship.seat);
        if (flagship && ship.components.has<Formation>()) {
            draw_tether(list, flagship->sprite(list.progress()).position, hull.position, hull.pose.alpha);
        }
    });
}

void Trimmings::draw_flames(DrawList& list, const Ship& ship, const Sprite& hull, std::int64_t tick) const {
    const bool hostile = ship.side == Side::hostile;
    const float facing = hull.pose.rotation + (hostile ? 180.0f : 0.0f);
    const float flicker = heading(static_cast<float>((tick + static_cast<int>(ship.id())) % 5) * 72).x;
    const float size = std::clamp(ship.extent() / 40, 0.55f, 1.1f);
    const Look look{.image = flame_, .anchor = Anchor::top, .tint = Tint::all(hostile ? palette::fire : palette::cyan)};
    const Pose pose{facing, {size, size * (0.85f + 0.1f * flicker)}, hull.pose.alpha, hull.pose.visible};
    for (const Vec2 engine : ship.hull().engines) {
        list.add({look, hull.position + rotated(engine - Vec2{0, 2}, facing), pose, layers::exhaust});
    }
}

void Trimmings::draw_wake(DrawList& list, const Sprite& hull) const {
    const Vec2 stern = hull.position + rotated({0, -8}, hull.pose.rotation);
    list.add({{.image = wake_, .anchor = Anchor::bottom}, stern, hull.pose, layers::wakes});
}

// A slack line, as a few straight pieces of a parabola.
void Trimmings::draw_tether(DrawList& list, Vec2 flagship, Vec2 ally, float alpha) const {
    constexpr int pieces = 6;
    constexpr float piece_length = 16;
    const float sag = 4 + std::abs(ally.x - flagship.x) * 0.16f;
    Vec2 from = flagship;
    for (int i = 1; i <= pieces; ++i) {
        const float along = static_cast<float>(i) / pieces;
        const Vec2 to = mix(flagship, ally, along) + Vec2{0, 4 * sag * along * (1 - along)};
        const Pose pose{bearing(to - from), {0.6f, distance(from, to) / piece_length}, 0.55f * alpha};
        list.add({{.image = tether_, .tint = Tint::all(palette::cyan)}, mix(from, to, 0.5f), pose, layers::exhaust});
        from = to;
    }
}

}  // namespace turncoat
