#include "view/effects/ally_visuals.hpp"

#include "game/draw/layers.hpp"
#include "game/draw/player_colours.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

constexpr float capture_ticks = Appearance::wipe_ticks + 12;

// From 0 to 1, going a little too far on the way.
float spring(float share) {
    const float left = share - 1;
    return 1 + left * left * (3.4f * left + 2.4f);
}

}  // namespace

AllyVisuals::AllyVisuals(TexturePool::Scope& textures, float magnification)
    : beam_(textures.load("sprites/fx/beam.svg", magnification)),
      badges_{textures.load("sprites/fx/badge-1.svg", magnification),
              textures.load("sprites/fx/badge-2.svg", magnification)},
      fins_{textures.load("sprites/fx/fin.svg", magnification), textures.load("sprites/fx/fin-2.svg", magnification)},
      glow_(textures.load("sprites/fx/glow.svg", magnification)),
      ring_(textures.load("sprites/fx/turn-ring.svg", magnification)),
      tether_(textures.load("sprites/fx/tether.svg", magnification)) {}

void AllyVisuals::draw(DrawList& list, const Ship& ally, const World& world) const {
    const Sprite hull = ally.sprite(list);
    draw_fins(list, ally, hull);
    if (ally.appearance.rank == Rank::ace) {
        const float size = (ally.extent() + 24) / 32;
        list.add(
            {glowing(glow_, palette::gold), hull.position, {0, {size, size}, 0.6f * hull.pose.alpha}, layers::exhaust});
    }

    const Player* flagship = world.flagship(ally.seat);
    if (flagship == nullptr || ally.components.has<DriftController>()) return;
    const Vec2 helm = flagship->sprite(list).position;
    const float age = ally.appearance.since_turning(list.progress());
    const auto time = static_cast<float>((world.tick() + 17 * static_cast<std::int64_t>(ally.id())) % 3600);
    if (age < capture_ticks) draw_capture(list, ally.seat, helm, hull, ally.extent(), age);
    if (const auto* merge = ally.components.get<MergeController>()) {
        draw_merge(list, hull, *merge, world);
    } else if (age >= Appearance::wipe_ticks) {
        draw_tether(list, ally.seat, helm, hull, age - Appearance::wipe_ticks, time);
    }
}

// A golden line draws it to its host, and both glow brighter as they close.
void AllyVisuals::draw_merge(DrawList& list, const Sprite& hull, const MergeController& merge,
                             const World& world) const {
    constexpr float tether_length = 16;
    const auto* host = world.objects.find<Ship>(merge.into);
    if (!host) return;
    const Vec2 target = host->sprite(list).position;
    const float done = (static_cast<float>(merge.age) + list.progress()) / MergeController::ticks;
    const Vec2 line = target - hull.position;
    const Transform stretch{bearing(line), {1.5f + 3 * done, length(line) / tether_length}, std::min(1.0f, 3 * done)};
    list.add(
        {{.image = tether_, .tint = Tint::all(palette::gold)}, hull.position + line / 2, stretch, layers::exhaust});
    const float size = 0.7f + 0.7f * done;
    for (const Vec2 end : {hull.position, target})
        list.add({glowing(glow_, palette::gold), end, {0, {size, size}, 0.2f + 0.5f * done}, layers::exhaust});
}

void AllyVisuals::draw_badge(DrawList& list, const Ship& ship) const {
    const Sprite hull = ship.sprite(list);
    const bool flagship = ship.components.has<Flagship>();
    const float size = flagship ? 1 : 0.68f;
    const float astern = flagship ? 33 : std::min(ship.extent(), 26.0f) * 0.6f;
    const Vec2 place{hull.position.x, std::min(hull.position.y + astern, field.max.y - 7)};
    const SpriteDef look = coloured_for(ship.seat, {.image = badges_[ship.seat]});
    list.add({look, place, {0, {size, size}, 1, hull.pose.visible}, flagship ? layers::flagship : layers::smoke});
}

// Only your side flies them, so a friend shows in the outline alone, whoever drew the hull.
void AllyVisuals::draw_fins(DrawList& list, const Ship& ally, const Sprite& hull) const {
    constexpr float drawn_for_radius = 15;
    const float open = spring(ally.appearance.unfolded(list.progress()));
    const float radius = std::min(ally.extent(), 26.0f) * ally.appearance.size(list.progress());
    const float bank = ally.appearance.bank;
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 root{side * radius * (0.56f - 0.14f * std::max(0.0f, bank * side)), radius * 0.16f};
        const float size = radius / drawn_for_radius * std::min(open * 2, 1.0f);
        const Transform pose{hull.pose.rotation - side * mix(-50, 17, open) + bank * 12, {size, size}, hull.pose.alpha};
        const SpriteDef look{
            .image = fins_[ally.seat], .anchor = Anchor::top, .flip = side < 0 ? Flip::horizontal : Flip::none};
        list.add(
            {coloured_for(ally.seat, look), hull.position + rotated(root, hull.pose.rotation), pose, layers::exhaust});
    }
}

void AllyVisuals::draw_capture(DrawList& list, PlayerIndex seat, Vec2 flagship, const Sprite& hull, float radius,
                               float age) const {
    constexpr Vec2 beam_size{68, 160};
    constexpr float ring_radius = 40;
    constexpr float glow_radius = 32;
    const float spent = age / capture_ticks;
    const float strength = 1 - spent * spent * spent;
    const float reach = (radius + 17) * mix(1.7f, 1, std::min(age / 6, 1.0f));

    const Vec2 line = hull.position - flagship;
    SpriteDef beam = glowing(beam_, palette::of(seat));
    beam.anchor = Anchor::bottom;
    const Vec2 stretch{2 * reach * strength / beam_size.x, (length(line) + reach / 3) / beam_size.y};
    list.add({beam, flagship, {bearing(line), stretch, 0.8f * strength}, layers::exhaust});

    const float glow = 1.7f * reach / glow_radius;
    list.add({glowing(glow_, palette::of(seat)), hull.position, {0, {glow, glow}, 0.7f * strength}, layers::exhaust});
    const Transform ring{age * 9, {reach / ring_radius, reach / ring_radius}, strength};
    list.add({{.image = ring_, .tint = Tint::all(palette::ice)}, hull.position, ring, layers::effects});
}

// It shoots out to the flagship, twangs, and settles into a slack parabola with a bead of light running along it.
void AllyVisuals::draw_tether(DrawList& list, PlayerIndex seat, Vec2 flagship, const Sprite& hull, float age,
                              float time) const {
    constexpr int pieces = 8;
    constexpr float piece_length = 16;
    constexpr float snap_ticks = 4;
    const float taut = std::max(0.0f, 1 - age / 36);
    const Vec2 line = flagship - hull.position;
    const Vec2 slack = Vec2{0, 4 + std::min(std::abs(line.x), 120.0f) * 0.16f} * (1 - taut);
    const Vec2 twang = heading(bearing(line) + 90) * (13 * taut * taut * heading(age * 50).x);
    const auto point = [&](float along) {
        return hull.position + line * along + (slack + twang) * (4 * along * (1 - along));
    };

    const float paid_out = std::min(age / snap_ticks, 1.0f);
    const SpriteDef look{.image = tether_, .tint = Tint::all(mix(palette::of(seat), palette::white, taut))};
    const float alpha = mix(0.7f, 1, taut) * hull.pose.alpha * (length(line) > 160 ? 0.4f : 1);
    // The second player's is dashed.
    const float drawn = seat == 0 ? 1 : 0.55f;
    for (int i = 0; i < pieces; ++i) {
        const Vec2 from = point(paid_out * static_cast<float>(i) / pieces);
        const Vec2 to = point(paid_out * static_cast<float>(i + 1) / pieces);
        const Transform pose{
            bearing(to - from), {0.8f + 1.4f * taut, drawn * distance(from, to) / piece_length}, alpha};
        list.add({look, mix(from, to, 0.5f), pose, layers::exhaust});
    }
    const float bead = taut > 0.7f ? paid_out : 1 - std::fmod(time + list.progress(), 60.0f) / 60;
    const float size = 0.2f + 0.5f * taut;
    list.add({glowing(glow_, palette::ice), point(bead), {0, {size, size}, alpha}, layers::exhaust});
}

}  // namespace turncoat
