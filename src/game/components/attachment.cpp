#include "game/components/attachment.hpp"

#include "game/objects/factory.hpp"
#include "game/objects/parts.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

bool has_part(const World& world, const Ship& ship, const Part& part) {
    return any_part(world, ship, [&](const Ship& child) {
        const auto* mount = child.components.get<Attachment>();
        return mount != nullptr && mount->part == &part;
    });
}

}  // namespace

void Attachment::update(Ship& ship, World& world, const Input& /*input*/) {
    constexpr float arrival_speed = 3;
    if (growing.running()) {
        growing.tick();
        const float grown = 1 - 0.9f * static_cast<float>(growing.left) / growing_ticks;
        ship.pose.scale = {grown, grown};
    }

    const PartMotion motion = part ? part->motion : PartMotion{};
    const auto ticks = static_cast<float>(++age);
    const float wave =
        motion.period > 0 ? heading(ticks * 360 / static_cast<float>(motion.period) + motion.phase).x : 0;
    Vec2 place = rotated(home, motion.orbit * ticks) + motion.slide * wave;
    if (motion.swing != 0) ship.pose.rotation = motion.swing * wave;
    if (const auto* parent = world.objects.find<Ship>(world.objects.hierarchy().parent_of(ship.id()))) {
        if (motion.reflected) place.x += 2 * (field.centre().x - parent->position.x);
    }
    ship.offset = arrived ? place : approach(ship.offset, place, arrival_speed);
    arrived = ship.offset == place;
}

void PartRebuilder::update(Ship& ship, World& world, const Input& /*input*/) {
    if (!in_action(world, ship)) return;
    const std::vector<Part>& parts = ship.hull().parts;
    const auto missing =
        std::ranges::find_if(parts, [&](const Part& part) { return part.rebuild > 0 && !has_part(world, ship, part); });
    if (missing == parts.end() || ++work < missing->rebuild) return;

    work = 0;
    std::uint8_t& times = times_built[static_cast<std::size_t>(missing - parts.begin())];
    const bool worthless = ship.worthless || times >= world.rules().boss.scoring_recruits;
    if (!worthless) ++times;
    spawn(world, missing->hull, missing->offset, ship.id(),
          {.name = missing->name,
           .worthless = worthless,
           .layer = missing->layer,
           .mount = &*missing,
           .grows = true,
           .escort = worthless});
    world.report({EventKind::launched, ship.position + missing->offset});
}

void Rotator::update(Ship& ship, World& world, const Input& /*input*/) {
    constexpr float tracking_rate = 2;
    float turn = ship.hull().spin;
    const Player* flagship = world.nearest_flagship(ship.position);
    if (ship.hull().faces_target && ship.side == Side::hostile && flagship) {
        const float wanted = bearing(ship.position - flagship->position);
        turn = std::clamp(turn_between(ship.full_pose().rotation, wanted), -tracking_rate, tracking_rate);
    }
    ship.pose.rotation = turn_between(0, ship.pose.rotation + turn);
}

}  // namespace turncoat
