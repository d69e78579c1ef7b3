// Which upgrades an Expedition offers. An offer follows from the seed, the stop and the fleet, so leaving cannot change
// it.
#pragma once

#include "game/expedition/expedition.hpp"

namespace turncoat {

/// Whether it is made for a class that the fleet has a bonus of. With no such class, one that is for any fleet suits.
bool suits_fleet(const Expedition& expedition, const Boon& upgrade);

/// Different upgrades that are not held, of which one suits the fleet. There are fewer, or none, once they run out.
/// Those of the offer `before` come again only if there are no others.
std::vector<const Boon*> draw_offer(World& world, bool rare, const Choice& before);

/// Takes away so many upgrades, by chance.
void forget_upgrades(World& world, int count);

}  // namespace turncoat
