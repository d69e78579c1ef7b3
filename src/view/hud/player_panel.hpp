// One player's part of the HUD: lives, gun, charge and fleet.
#pragma once

#include "game/world.hpp"
#include "view/hud/fleet_cards.hpp"

namespace turncoat {

/// Lights that share of a row of pips.
void light_share(const WidgetRef& pips, float share);

class PlayerPanel {
public:
    /// Its pieces are found by name under `panel`. One of a pair has some more, which say whose it is.
    PlayerPanel(const Services& services, const WidgetRef& panel, const Run& run, PlayerIndex seat);

    void observe(const World& world);

private:
    void show_owner() const;
    void show_standing(const FleetState& fleet) const;
    void show_charge(const World& world) const;

    const Services* services_;
    WidgetRef panel_;
    PlayerIndex seat_;
    FleetCards cards_;
};

}  // namespace turncoat
