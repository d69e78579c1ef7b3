#include "game/components/carrier.hpp"

#include "game/objects/factory.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {

void Carrier::start(Ship& ship, World& /*world*/) {
    wait.start(ship.side == Side::hostile ? def->first : def->every_as_ally);
}

void Carrier::update(Ship& ship, World& world, const Input& /*input*/) {
    if (ship.side == Side::hostile) {
        if (!in_action(world, ship) || !wait.tick()) return;
        const bool worthless = ship.worthless || launched >= world.rules().boss.scoring_recruits;
        spawn(world, def->hull, ship.position, Id::none,
              {.path = &def->path, .mirrored = launched % 2 == 1, .worthless = worthless, .grows = true});
        wait.start(def->every);
    } else {
        const bool room = filled_slots(world, ship.seat) + def->hull->slots <= slots_per_fleet(world);
        // A ship that is yet to be born fills no slot, so it must not share its tick with another that wants one.
        const bool rival = world.fleets[ship.seat].turn_shot.running() ||
                           world.objects.size_after_commit<Player>() > world.objects.count<Player>();
        if (!room || rival || !is_ally_of(ship, ship.seat) || !wait.tick()) return;
        spawn(world, def->hull, ship.position, Id::none,
              {.side = Side::friendly, .seat = ship.seat, .worthless = true, .grows = true, .joins_fleet = true});
        wait.start(def->every_as_ally);
    }
    ++launched;
    world.report({EventKind::launched, ship.position});
}

}  // namespace turncoat
