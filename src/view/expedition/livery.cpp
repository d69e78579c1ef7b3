#include "view/expedition/livery.hpp"

#include <algorithm>

#include "game/draw/layers.hpp"
#include "game/expedition/boons.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/consorts.hpp"
#include "game/rules/stats.hpp"
#include "platform/image/recolour.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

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
      glow_(textures.load("sprites/fx/glow.svg", magnification)),
      chain_(textures.load("sprites/fx/chain.svg", magnification)),
      pennant_(textures.load("sprites/fx/pennant.svg", magnification)),
      cannon_(textures.load("sprites/fx/cannon.svg", magnification)),
      keg_(textures.load("sprites/fx/keg.svg", magnification)) {}

void Livery::draw(DrawList& list, const World& world) const {
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.components.has<Ally>() && on_duty(world, ship)) draw_shield(list, ship, world);
        if (const Rig rig = rig_of(*world.expedition(), ship); rig != Rig::none) draw_rig(list, ship, rig);
        const auto* consort = ship.components.get<ConsortController>();
        if (consort != nullptr && consort->station == ConsortStation::flock) draw_contrail(list, ship);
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
    list.add({glowing(shield_, palette::of(ally.seat)), ally.sprite(list.progress()).position, pose, layers::smoke});
}

// A cannon juts out ahead, and a keg rides astern.
void Livery::draw_rig(DrawList& list, const Ship& ally, Rig rig) const {
    const Sprite hull = ally.sprite(list.progress());
    const Vec2 offset{0, rig == Rig::cannon ? -ally.extent() - 8 : ally.extent() + 12};
    list.add({{.image = rig == Rig::cannon ? cannon_ : keg_},
              hull.position + offset,
              {.alpha = hull.pose.alpha},
              layers::consorts});
}

void Livery::draw_contrail(DrawList& list, const Ship& drone) const {
    const Vec2 at = drone.sprite(list.progress()).position;
    const Vec2 move = drone.last_move();
    const SpriteDef light = glowing(glow_, palette::of(drone.seat));
    list.add({light, at, {.scale = {0.75f, 0.75f}, .alpha = 0.9f}, layers::exhaust});
    list.add({light, at - move * 6, {bearing(move), {0.3f, length(move) / 4}}, layers::exhaust});
}

void Livery::draw_tow_line(DrawList& list, const Ship& prize, const Ship& tug) const {
    constexpr float drawn_length = 38;
    const Vec2 from = prize.sprite(list.progress()).position;
    const Vec2 line = tug.sprite(list.progress()).position - from;
    const Transform taut{bearing(line), {1, length(line) / drawn_length}};
    list.add({{.image = chain_}, from + line / 2, taut, layers::exhaust});
    list.add({{.image = pennant_, .anchor = Anchor::bottom_left}, from, {}, layers::consorts});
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
        const bool fleets_own = look.tint == Tint::all(palette::cyan) || look.tint == Tint::all(palette::ice);
        if (fleets_own && (shot || (alone && sprite.layer < layers::cues)))
            look.tint = Tint::all(dyed(look.tint.corners[0], livery));
    });
}

}  // namespace turncoat
