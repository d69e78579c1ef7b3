// A medal or a power-up: it is tossed out, falls, and flies to a flagship that comes near.
#pragma once

#include "game/definitions/stages.hpp"
#include "game/input.hpp"
#include "game/objects/factory_key.hpp"
#include "object/game_object.hpp"

namespace turncoat {

class Player;
class World;

class Pickup final : public GameObject<World, Input> {
public:
    Pickup(FactoryKey /*key*/, const PickupKind& kind, const SpawnOverrides& overrides)
        : kind_(&kind), velocity_(overrides.velocity), drawn_in_(overrides.drawn_in) {}

    void update(World& world, const Input& input) override;
    void draw(DrawList& list, const World& world) const override;
    void hash(Hasher& hasher) const { hasher.add(id(), Name(kind_->name), position, velocity_, drawn_in_); }

    /// From now on it flies to the flagship.
    void draw_in() { drawn_in_ = true; }

    const PickupKind& kind() const { return *kind_; }
    Vec2 velocity() const { return velocity_; }

private:
    void collect(World& world, Player& flagship) const;

    const PickupKind* kind_;
    Vec2 velocity_;
    bool drawn_in_;
};

}  // namespace turncoat
