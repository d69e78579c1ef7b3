// What the boons that an Expedition holds do: they feed the stack of modifiers, and have triggers of their own.
#pragma once

#include "game/event.hpp"
#include "game/expedition/expedition.hpp"

namespace turncoat {

class Ship;

void hold_boon(Expedition& expedition, const Boon& boon);
void drop_boon(Expedition& expedition, const Boon& boon);

/// Whether the fleet has what taking it would cost, and an ally for it to promote if it does that.
bool can_afford(const World& world, const Boon& boon);

/// Holds it, and runs the effects of taking it. Not for use during a tick.
void take_boon(World& world, const Boon& boon);

/// Works out each player's Situation.
void take_stock(World& world, const Input& input);

bool applies_to(const Bonus& bonus, const Ship& ship);
bool in_force(const Expedition& expedition, const Bonus& bonus, PlayerIndex seat);

/// Of all the boons together, for one ship, or with none for the whole of that seat's fleet.
Modifier modifier_from_boons(const Expedition& expedition, PlayerIndex seat, const Ship* ship, Stat which);

/// That of the boon that has been held longest, of those that have one.
const FormationDef* formation_from_boons(const Expedition& expedition);

/// That of the first boon which has one and is for this ally.
Rig rig_of(const Expedition& expedition, const Ship& ship);

/// Runs the triggers that count ticks.
void tick_boons(World& world);
/// Runs those that an event is a cause of.
void offer_to_boons(World& world, const Event& event);

}  // namespace turncoat
