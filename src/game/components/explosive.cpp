#include "game/components/explosive.hpp"

#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {

void Explosive::update(Ship& ship, World& world, const Input& /*input*/) {
    if (fuse.tick()) destroy(world, ship, lit_by);
}

void Explosive::on_kill(Ship& ship, World& world, PlayerIndex by) const {
    world.report({EventKind::detonated, ship.position, def->radius});
    world.objects.for_each<Enemy>([&](Enemy& other) {
        if (!on_screen(other) || !other.hull().hitbox.touches(other.position, ship.position, def->radius)) return;
        auto* charge = other.components.get<Explosive>();
        if (charge == nullptr) {
            hurt_enemy(world, other, def->damage, by);
        } else if (!charge->fuse.running()) {
            charge->fuse.start(charge->def->fuse);
            charge->lit_by = by;
        }
    });
}

}  // namespace turncoat
