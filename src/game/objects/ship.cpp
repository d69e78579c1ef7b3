#include "game/objects/ship.hpp"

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
    if (rank != Rank::recruit || marks > 0 || escort) hasher.add(rank, marks, escort);
    if (cashed_by[0] || cashed_by[1]) hasher.add(cashed_by[0], cashed_by[1]);
}

float Ship::extent() const {
    const Hitbox& hitbox = hull_->hitbox;
    return hitbox.radius + std::max(hitbox.half_size.x, hitbox.half_size.y);
}

Event Ship::event(EventKind kind, std::int64_t points) const {
    return {kind, position, extent(), points, id(), hull_, full_pose().rotation, seat};
}

bool Ship::flagged() const {
    const auto* health = components.get<Health>();
    return health != nullptr && health->flag.running();
}

bool Ship::needs_flag() const {
    const auto* health = components.get<Health>();
    return hull_->heavy() || (health != nullptr && health->stubborn);
}

bool Ship::surrendering() const {
    const auto* surrender = components.get<Surrender>();
    return surrender != nullptr && surrender->fate == Surrender::Fate::undecided;
}

void Ship::add_behaviours(const BehaviourDefs& behaviours, bool peaceful) {
    Components::for_each_type([&]<class T>() {
        if constexpr (std::is_base_of_v<BehaviourBase, T>) {
            const auto* def = behaviours.find<typename T::Definition>();
            if (def && T::only_for != opposite(side) && !(T::harms && peaceful)) components.add<T>().def = def;
        }
    });
}

void Ship::remove_behaviours(const BehaviourDefs& behaviours) {
    Components::for_each_type([&]<class T>() {
        if constexpr (std::is_base_of_v<BehaviourBase, T>) {
            if (behaviours.find<typename T::Definition>()) components.remove<T>();
        }
    });
}

}  // namespace turncoat
