#include "view/expedition/livery.hpp"

#include <algorithm>
#include <cmath>

#include "game/draw/layers.hpp"
#include "game/expedition/boons.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/consorts.hpp"
#include "game/rules/stats.hpp"
#include "platform/image/recolour.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

constexpr float white_shot_alpha = 0.45f;

// As with a formation, the boon that has been held longest decides.
Recolour livery_of(const Expedition& expedition) {
    for (const HeldBoon& held : expedition.held) {
        if (held.boon->livery != Recolour::none) return held.boon->livery;
    }
    return Recolour::none;
}

}  // namespace

std::vector<Recolour> liveries_for(ImageId image, const Definitions& definitions) {
    const auto shows_it = [image](const BulletKind& kind) { return kind.look.image == image; };
    std::vector<Recolour> dyes;
    // The turning shot is a sign, and keeps its colour.
    const bool shot = std::ranges::any_of(definitions.bullets, shows_it) && !shows_it(*definitions.rules.turning.shot);
    if (!shot && definitions.rules.cues.shot_trail.value_or(SpriteDef{}).image != image) return dyes;
    for (const ShipClass& ship_class : definitions.expedition.classes) {
        for (const Boon& bonus : ship_class.bonuses) {
            if (bonus.livery != Recolour::none) dyes.push_back(bonus.livery);
        }
    }
    return dyes;
}

Livery::Livery(TexturePool::Scope& textures, float magnification)
    : pool_(textures.open_another()),
      shield_(textures.load("sprites/fx/pavise.svg", magnification)),
      chain_(textures.load("sprites/fx/chain.svg", magnification)),
      pennant_(textures.load("sprites/fx/pennant.svg", magnification)),
      cannon_(textures.load("sprites/fx/cannon.svg", magnification)),
      keg_(textures.load("sprites/fx/keg.svg", magnification)),
      grapnel_(textures.load("sprites/fx/grapnel.svg", magnification)),
      hornet_(textures.load("sprites/fx/hornet.svg", magnification)) {}

void Livery::draw(DrawList& list, const World& world) const {
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.components.has<Ally>() && on_duty(world, ship)) draw_shield(list, ship, world);
        const Rig rig = rig_of(*world.expedition(), ship);
        if (rig == Rig::hornets) draw_hornets(list, ship, world, 7);
        if (rig == Rig::grapnel) draw_grapnel(list, ship, world);
        if (rig == Rig::cannon || rig == Rig::keg) draw_rig(list, ship, rig);
        const auto* consort = ship.components.get<ConsortController>();
        if (consort != nullptr && consort->station == ConsortStation::flock) draw_hornets(list, ship, world, 6);
        if (const Ship* tug = towed_by(world, ship)) draw_tow_line(list, ship, *tug);
    });
}

// As large as what it stops, and faint while it stops nothing. It faces away from the flagship.
void Livery::draw_shield(DrawList& list, const Ship& ally, const World& world) const {
    constexpr float drawn_for_radius = 30;
    const Player* flagship = world.flagship(ally.seat);
    if (flagship == nullptr || stat(world, ally, Stat::cover) <= 0) return;
    const float size = shield_radius(world, ally) / drawn_for_radius;
    const Transform pose{bearing(ally.position - flagship->position),
                         {size, size},
                         ally.components.get<Ally>()->intangible.running() ? 0.2f : 0.9f};
    list.add({glowing(shield_, palette::of(ally.seat)), ally.sprite(list).position, pose, layers::smoke});
}

// A cannon juts out ahead, and a keg rides astern.
void Livery::draw_rig(DrawList& list, const Ship& ally, Rig rig) const {
    const Sprite hull = ally.sprite(list);
    const Vec2 offset{0, rig == Rig::cannon ? -ally.extent() - 8 : ally.extent() + 12};
    list.add({{.image = rig == Rig::cannon ? cannon_ : keg_},
              hull.position + offset,
              {.alpha = hull.pose.alpha},
              layers::consorts});
}

// They wheel about it, every other one the other way, and stream out behind as it moves.
void Livery::draw_hornets(DrawList& list, const Ship& ship, const World& world, int count) const {
    const Vec2 centre = ship.sprite(list).position;
    const float time = static_cast<float>(world.tick() % 360) + list.progress();
    for (int i = 0; i < count; ++i) {
        const auto place = static_cast<float>(i);
        const float way = i % 2 == 0 ? 1 : -1;
        const float angle =
            way * time * static_cast<float>(3 + i % 3) + 137 * place + 50 * static_cast<float>(ship.hull().index);
        const Vec2 at = centre + heading(angle) * (ship.extent() + 4 + 4.5f * place) - ship.last_move() * place;
        list.add({{.image = hornet_}, at, {angle + 90 * way, {0.85f, 0.85f}}, layers::consorts});
    }
}

// Each ally casts at a ship of its own, and hauls in again. With none in reach, it trawls ahead.
void Livery::draw_grapnel(DrawList& list, const Ship& ally, const World& world) const {
    constexpr float reach = 230;
    constexpr float trawling = 95;
    constexpr std::int64_t ticks_of_a_cast = 70;
    const Player* flagship = world.flagship(ally.seat);
    if (flagship == nullptr) return;
    const Vec2 from = ally.sprite(list).position;
    const Vec2 outwards = heading(bearing(ally.position - flagship->position + Vec2{0, -40}));
    Vec2 aim = from + outwards * trawling;
    float least_turn = 40;
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (!enemy.hull().turnable() || !within(enemy.position, from, reach) || !field.contains(enemy.position)) return;
        const float turn = std::abs(turn_between(bearing(outwards), bearing(enemy.position - from)));
        if (turn >= least_turn) return;
        least_turn = turn;
        aim = enemy.sprite(list).position;
    });
    const std::int64_t tick = (world.tick() + 17 * std::int64_t{ally.hull().index}) % ticks_of_a_cast;
    const float phase = (static_cast<float>(tick) + list.progress()) / ticks_of_a_cast;
    const Vec2 hook = mix(from, aim, std::min({0.3f + 5 * phase, 1.0f, 0.3f + 2 * (1 - phase)}));
    draw_chain(list, from, hook);
    list.add({{.image = grapnel_}, hook, {bearing(aim - from)}, layers::consorts});
}

void Livery::draw_chain(DrawList& list, Vec2 from, Vec2 to) const {
    constexpr float drawn_length = 24;
    const float links = std::max(1.0f, std::round(distance(from, to) / drawn_length));
    const Transform taut{bearing(to - from), {1, distance(from, to) / links / drawn_length}};
    for (int i = 0; i < static_cast<int>(links); ++i)
        list.add(
            {{.image = chain_}, mix(from, to, (static_cast<float>(i) + 0.5f) / links), taut, layers::consorts - 1});
}

void Livery::draw_tow_line(DrawList& list, const Ship& prize, const Ship& tug) const {
    const Vec2 from = prize.sprite(list).position;
    draw_chain(list, from, tug.sprite(list).position);
    list.add({{.image = pennant_, .anchor = Anchor::bottom_left}, from, {.scale = {0.75f, 0.75f}}, layers::consorts});
}

void Livery::dye(DrawList& list, const World& world) const {
    const Recolour livery = livery_of(*world.expedition());
    if (livery == Recolour::none) return;
    const bool alone = world.run().players == 1;
    list.restyle([&](Sprite& sprite) {
        SpriteDef& look = sprite.look;
        const bool shot = sprite.layer == layers::shots;
        if (shot && pool_.size_of(recoloured(look.image, livery)) != Vec2{})
            look.image = recoloured(look.image, livery);
        // White is also the colour of the flagship's hull and of a hostile bullet's core.
        if (shot && livery == Recolour::white) sprite.pose.alpha *= white_shot_alpha;
        const bool fleets_own = look.tint == Tint::all(palette::cyan) || look.tint == Tint::all(palette::ice);
        if (fleets_own && (shot || (alone && sprite.layer < layers::cues)))
            look.tint = Tint::all(dyed(look.tint.corners[0], livery));
    });
}

}  // namespace turncoat
