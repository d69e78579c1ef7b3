#include "game/draw/fleet_cues.hpp"

#include "game/draw/layers.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/cash_in.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void draw_outline(DrawList& list, const SpriteDef& dash, Vec2 centre, float radius, float alpha) {
    constexpr float dash_every = 26;
    const int dashes = static_cast<int>(radius * 6.28f / dash_every);
    for (int i = 0; i < dashes; ++i) {
        const float angle = static_cast<float>(i) * 360 / static_cast<float>(dashes);
        const Vec2 place = centre + heading(angle) * radius;
        if (field.contains(place)) list.add({dash, place, {.rotation = angle, .alpha = alpha}, layers::exhaust});
    }
}

}  // namespace

std::optional<SpriteDef> rank_sign(const IndicatorSprites& cues, Rank rank) {
    std::optional<SpriteDef> sign = rank == Rank::recruit ? std::nullopt : cues.rank;
    if (sign) sign->frame = rank == Rank::ace ? 1 : 0;
    return sign;
}

void draw_rank(DrawList& list, const Ship& ship, const IndicatorSprites& cues) {
    const Vec2 place = ship.sprite(list).position;
    if (const std::optional<SpriteDef> sign = rank_sign(cues, ship.appearance.rank)) {
        // It is stamped on.
        const float size = 1 + 2 * ship.appearance.promotion_flare(list.progress());
        list.add({*sign, place + Vec2{0, 6}, {.scale = {size, size}}, layers::smoke});
    }
    for (int mark = 0; cues.dock && mark < ship.marks; ++mark) {
        const float along = static_cast<float>(mark) - static_cast<float>(ship.marks - 1) / 2;
        list.add({*cues.dock, place + Vec2{along * 5, 20}, {}, layers::smoke});
    }
}

void draw_ranked_shot(DrawList& list, Sprite shot, Rank rank, Vec2 velocity, const IndicatorSprites& cues) {
    const float size = rank == Rank::ace ? 1.5f : 1.25f;
    shot.pose.scale = {size, size};
    if (cues.shot_trail && rank == Rank::ace) {
        const float course = bearing(velocity);
        list.add({*cues.shot_trail, shot.position - heading(course) * 16, {.rotation = course}, shot.layer});
    }
    list.add(shot);
}

void draw_sacrifice_cues(DrawList& list, const Ship& flagship, const World& world) {
    const FleetState& fleet = world.fleets[flagship.seat];
    const IndicatorSprites& cues = world.rules().cues;
    const Ship* next = world.objects.find<Ship>(fleet.sacrifice_target);
    const bool ready = !fleet.sacrifice_cooldown.running();
    if (next != nullptr && (ready || world.rules().promotion)) {
        const Vec2 below = next->sprite(list).position + Vec2{0, next->extent() + 9};
        // Under the flagship, whose hitbox nothing may cover.
        list.add({cues.sacrifice_target, field.grown(-8).clamp(below), {.alpha = ready ? 1 : 0.6f}, layers::smoke});
    }
    if (!world.rules().cash || !cues.blast_dash) return;

    const Vec2 centre = flagship.sprite(list).position;
    if (next != nullptr && ready) draw_outline(list, *cues.blast_dash, centre, blast_radius(world, *next), 0.3f);
    if (const Ship* best = fleet.cash_in.hold.running() ? best_ally(world, flagship.seat) : nullptr) {
        draw_outline(list, *cues.blast_dash, centre, held_blast_radius(world, *best, fleet.cash_in.radius), 0.9f);
    }
}

}  // namespace turncoat
