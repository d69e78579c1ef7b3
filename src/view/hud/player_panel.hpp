// One player's part of the HUD: lives, gun, charge and fleet.
#pragma once

#include "game/world.hpp"
#include "view/hud/fleet_cards.hpp"

namespace turncoat {

/// Lights that share of a row of pips.
void light_share(const Piece& pips, float share);

class SeatPanel {
public:
    /// Its pieces are found by name under `panel`. One of a pair has some more, which say whose it is.
    SeatPanel(const Services& services, const Piece& panel, const Run& run, Seat seat);

    void observe(const World& world);

private:
    void show_owner() const;
    void show_standing(const Fleet& fleet) const;
    void show_charge(const World& world) const;

    const Services* services_;
    Piece panel_;
    Seat seat_;
    FleetCards cards_;
};

}  // namespace turncoat
