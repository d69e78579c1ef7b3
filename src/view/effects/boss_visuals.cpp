#include "view/effects/boss_visuals.hpp"

#include "game/draw/layers.hpp"

namespace turncoat {

int scar_count(const World& world, const Ship& boss) {
    const Boss& fight = *boss.components.get<Boss>();
    if (fight.phase == Boss::Phase::dying || fight.phase == Boss::Phase::surrendered)
        return 2 * static_cast<int>(fight.attack + 1);
    const bool worn = fight.phase == Boss::Phase::attacking && fight.health_left(world) < 0.5f;
    return 2 * static_cast<int>(fight.attack) + (worn ? 1 : 0);
}

// Steps of irrational length spread any number of them evenly over the hull.
Vec2 scar_offset(const Ship& boss, int number) {
    const auto share = [number](float step) { return 2 * std::fmod(static_cast<float>(number + 1) * step, 1.0f) - 1; };
    const Hitbox& hitbox = boss.hull().hitbox;
    const Vec2 reach = hitbox.half_size * 0.85f + Vec2{1, 1} * (hitbox.radius * 0.3f);
    return rotated((hitbox.offset + Vec2{share(0.7549f), share(0.5698f)} * reach) * boss.pose.scale,
                   boss.pose.rotation);
}

BossVisuals::BossVisuals(TexturePool::Scope& textures, float magnification)
    : scar_(textures.load("sprites/fx/scar.svg", magnification)),
      flag_(textures.load("sprites/fx/great-flag.svg", magnification)) {}

void BossVisuals::draw(DrawList& list, const Ship& boss, const World& world) const {
    const Vec2 middle = boss.sprite(list).position;
    for (int i = 0; i < scar_count(world, boss); ++i) {
        const SpriteDef hole{.image = scar_, .sheet = {4}, .frame = static_cast<std::uint16_t>(i)};
        list.add({hole, middle + scar_offset(boss, i), {.alpha = 1 - boss.appearance.repainted}, layers::scars});
    }

    const auto* surrender = boss.components.get<Surrender>();
    if (surrender == nullptr || surrender->fate == Surrender::Fate::destroyed) return;
    constexpr int ticks_per_frame = 6;
    constexpr float ticks_to_hoist = 24;
    const float hoisted = std::min(static_cast<float>(surrender->age) / ticks_to_hoist, 1.0f);
    const SpriteDef waving{.image = flag_,
                           .anchor = Anchor::bottom,
                           .sheet = {6},
                           .frame = static_cast<std::uint16_t>(surrender->age / ticks_per_frame)};
    list.add({waving, middle - Vec2{0, 12}, {0, {1, hoisted}, 1 - boss.appearance.repainted}, layers::cues});
}

}  // namespace turncoat
