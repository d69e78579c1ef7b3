#include "game/draw/appearance.hpp"

#include "game/objects/ship.hpp"

namespace turncoat {
namespace {

constexpr int recoil_ticks = 8;

// The parts of a larger ship would not lean with it, and a Classic piece steps from cell to cell.
bool can_bank(const Ship& ship) {
    const bool mounted = ship.offset != Vec2{};
    return ship.hull().parts.empty() && !mounted && !ship.hull().ground && !ship.components.has<GridController>();
}

// Each half is narrowed about the keel. The low wing is farther from the eye and from the light.
void draw_banked(DrawList& list, const Sprite& hull, float bank) {
    constexpr float past_keel = 0.02f;
    for (const float side : {-1.0f, 1.0f}) {
        const float dip = std::max(0.0f, bank * side);
        Sprite half = hull;
        half.crop = side < 0 ? Rect{{0, 0}, {0.5f + past_keel, 1}} : Rect{{0.5f, 0}, {1, 1}};
        half.pose.scale.x *= 1 - 0.08f * std::abs(bank) - 0.26f * dip;
        for (Colour& corner : half.look.tint.corners) corner = mix(corner, Colour::rgb(0x60708c), 0.5f * dip);
        list.add(half);
    }
}

// The two looks are drawn facing opposite ways, so the old one is half a circle round.
void draw_wipe(DrawList& list, Sprite fresh, const SpriteDef& old_look, float wiped) {
    constexpr float bright_edge = 0.22f;
    fresh.pose.scale = fresh.pose.scale * (1 + 0.4f * heading(180 * wiped).x);

    Sprite old = fresh;
    old.look = old_look;
    old.pose.rotation += 180;
    old.crop.max.y = 1 - wiped;
    list.add(old);

    fresh.crop.max.y = wiped;
    list.add(fresh);

    fresh.crop.min.y = std::max(0.0f, wiped - bright_edge);
    fresh.look.blend = Blend::add;
    list.add(fresh);
    fresh.crop.min.y = std::max(0.0f, wiped - bright_edge / 2);
    list.add(fresh);
    list.add(fresh);
}

// It keeps its place and its heading, and a glow passes over it as the colours change.
void draw_repainted(DrawList& list, Sprite hull, float share) {
    if (share < 1) list.add(hull);
    const float alpha = hull.pose.alpha;
    hull.look.image = recoloured(hull.look.image, Recolour::turned);
    hull.pose.alpha = alpha * share;
    list.add(hull);
    if (share == 1) return;
    hull.look.blend = Blend::add;
    hull.pose.alpha = alpha * 0.6f * heading(180 * share).x;
    list.add(hull);
}

}  // namespace

void Appearance::update(const Ship& ship) {
    constexpr float speed_of_full_bank = 3;
    turned = std::min(turned + 1, long_ago);
    launched = std::min(launched + 1, long_ago);
    hit = std::min(hit + 1, long_ago);
    promoted = std::min(promoted + 1, long_ago);
    fired = std::min(fired + 1, long_ago);

    const float slip = can_bank(ship) ? rotated(ship.last_move(), -ship.pose.rotation).x : 0;
    const float wanted = std::clamp(slip / speed_of_full_bank, -1.0f, 1.0f);
    bank = approach(bank, wanted, 0.02f + 0.18f * std::abs(wanted - bank));
}

void draw_hull(DrawList& list, const Ship& ship) {
    const Appearance& appearance = ship.appearance;
    Sprite hull = ship.sprite(list);
    if (ship.hull().faces_target && ship.side == Side::hostile && appearance.fired < recoil_ticks) {
        hull.position += heading(hull.pose.rotation) * (0.5f * static_cast<float>(recoil_ticks - appearance.fired));
    }
    hull.pose.scale = hull.pose.scale * std::min(0.4f + static_cast<float>(appearance.launched) / 40, 1.0f);
    hull.pose.scale = hull.pose.scale * appearance.size(list.progress());

    if (const float wiped = appearance.wiped(list.progress()); wiped < 1) {
        draw_wipe(list, hull, ship.hull().look(opposite(ship.side)), wiped);
    } else if (appearance.repainted > 0) {
        draw_repainted(list, hull, appearance.repainted);
    } else if (appearance.bank != 0) {
        draw_banked(list, hull, appearance.bank);
    } else {
        list.add(hull);
    }
}

}  // namespace turncoat
