#include "game/ship.hpp"

#include "game/world.hpp"

namespace turncoat {

void Ship::update(World& world, const Input& input) {
    components.update(*this, world, input);
    appearance.update(*this);
}

void Ship::draw(DrawList& list, const World& world) const {
    draw_hull(list, *this);
    components.draw(list, *this, world);
}

void Ship::hash(Hasher& hasher) const {
    hasher.add(id(), Name(hull_->name), position, offset, pose.rotation, side, seat, harmless, worthless);
    hasher.add(drop ? Name(drop->name) : Name(), components);
}

float Ship::extent() const {
    const Hitbox& hitbox = hull_->hitbox;
    return hitbox.radius + std::max(hitbox.half_size.x, hitbox.half_size.y);
}

Event Ship::event(EventKind kind, std::int64_t points) const {
    return {kind, position, extent(), points, id(), hull_, full_pose().rotation};
}

bool Ship::flagged() const {
    const auto* health = components.get<Health>();
    return health != nullptr && health->flag.running();
}

void Ship::remove_controller() {
    components.remove<Helm, GridStep, PathFollower, Mirror, Patrol, Picket, Formation, Reflection, Adrift>();
}

}  // namespace turncoat
