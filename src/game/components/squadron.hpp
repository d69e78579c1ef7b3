// Small craft that fly behind a leader. They come over if it is turned, and scatter if it is shot.
#pragma once

#include "game/components/component.hpp"
#include "object/id.hpp"

namespace turncoat {

struct SpawnOverrides;

struct Squadron : ShipComponent {
    static constexpr int id = 24;

    void on_kill(Ship& ship, World& world, PlayerIndex by) const;
    static void on_turn(Ship& ship, World& world);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void hash(Hasher& hasher) const { hasher.add(leader); }

    Id leader = Id::none;  ///< None on the leader itself.
};

/// It stops firing, and leaves the field away from that column.
void flee(World& world, Ship& ship, float from_column);

bool leads_squadron(const Ship& ship);
bool follows(const Ship& ship, Id leader);

/// With the ship itself, so 1 for any but a leader.
int squadron_size(const World& world, const Ship& ship);

/// Puts them in a vee behind a leader that has just been spawned, on its path.
void spawn_wingmen(World& world, const HullKind& hull, Id leader, Vec2 position, const SpawnOverrides& overrides);

}  // namespace turncoat
