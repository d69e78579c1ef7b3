// What a pickup does beyond its score: effects at once, and modifiers and triggers for a while.
#pragma once

namespace turncoat {

class DrawList;
class Ship;
class World;
struct FleetState;
struct PickupKind;

/// The pickup must have a PowerUp.
void take_power_up(World& world, const Ship& flagship, const PickupKind& pickup);

/// Counts a tick off each that the fleet holds.
void wear_off_power_ups(FleetState& fleet);

/// Each that lasts circles the flagship, and blinks when it is about to end.
void draw_power_ups(DrawList& list, const Ship& flagship, const World& world);

}  // namespace turncoat
