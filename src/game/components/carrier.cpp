#include "game/components/carrier.hpp"

#include "game/objects/factory.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/stats.hpp"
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
              {.path = &def->path,
               .mirrored = launched % 2 == 1,
               .worthless = worthless,
               .grows = true,
               .escort = worthless});
        wait.start(def->every);
    } else {
        if (!is_ally_of(ship, ship.seat) || !can_launch(world, ship, *def->hull) || !wait.tick()) return;
        launch_escort(world, ship, *def->hull);
        wait.start(interval(world, ship, def->every_as_ally));
    }
    ++launched;
    world.report({EventKind::launched, ship.position});
}

}  // namespace turncoat
