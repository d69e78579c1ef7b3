#include "game/components/explosive.hpp"

#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {

void Explosive::update(Ship& ship, World& world, const Input& /*input*/) {
    auto* health = ship.components.get<Health>();
    if (!fuse.tick() || health == nullptr) return;
    health->points = 0;
    destroy(world, ship, lit_by);
}

void Explosive::on_kill(Ship& ship, World& world, PlayerIndex by) const {
    world.report({EventKind::detonated, ship.position, def->radius});
    world.objects.for_each<Enemy>([&](Enemy& other) {
        // One with no health left is the ship that this was a part of, and is being destroyed already.
        const auto* health = other.components.get<Health>();
        if (health == nullptr || health->points <= 0 || !in_action(world, other)) return;
        if (!other.hull().hitbox.touches(other.position, ship.position, def->radius)) return;
        auto* charge = other.components.get<Explosive>();
        if (charge == nullptr || other.hull().boss()) {
            hurt_enemy(world, other, def->damage, by);
        } else if (!charge->fuse.running()) {
            charge->fuse.start(charge->def->fuse);
            charge->lit_by = by;
        }
    });
}

}  // namespace turncoat
