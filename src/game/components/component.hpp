// The bases of a ship's components. docs/architecture.md shows how to add one.
#pragma once

#include <optional>

#include "game/definitions/kinds.hpp"
#include "game/definitions/ranges.hpp"
#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

class Ship;
class World;

struct ShipComponent : Component {
    /// It has just lost health, or as an ally a hit point.
    static void on_hit(Ship& /*ship*/, World& /*world*/) {}
    /// It has been destroyed in sight, or lost as an ally. `by` is the player who did it, or whose it was.
    static void on_kill(Ship& /*ship*/, World& /*world*/, PlayerIndex /*by*/) {}
    /// It has changed sides, either way, and has the components of its new side.
    static void on_turn(Ship& /*ship*/, World& /*world*/) {}
};

/// Moves a ship. A ship has one at a time, and turning swaps it for another.
struct Controller : ShipComponent {};

/// A behaviour hides these with its own where they do not suit it.
struct BehaviourBase : ShipComponent {
    static constexpr std::optional<Side> only_for{};
    static constexpr bool harms = false;  ///< Then a harmless ship goes without it.
};

/// A component that a hull or an attack asks for in its file. It is added afresh whenever the ship changes sides.
/// It needs a `static std::optional<Def> read(auto& keys, auto& names)`, which gets the TableReader and a NameResolver.
template <class Def>
struct Behaviour : BehaviourBase {
    using Definition = Def;
    static constexpr std::size_t stateless_size = sizeof(void*);

    const Def* def = nullptr;
};

}  // namespace turncoat
