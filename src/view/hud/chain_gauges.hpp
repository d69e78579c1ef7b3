// The HUD's account of the wager: the chain, the heat that it costs, and what a sacrifice would pay now.
#pragma once

#include "game/world.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class ChainGauges {
public:
    /// `field_area` is where the screen shows the field.
    ChainGauges(const Strings& strings, Screen& screen, Rect field_area, int players);

    void observe(const World& world) const;

private:
    void show_chain(const World& world) const;
    void show_heat(const World& world) const;
    void show_quote(const WidgetRef& tag, const World& world, PlayerIndex seat) const;

    const Strings* strings_;
    Rect field_area_;
    WidgetRef chain_panel_;
    WidgetRef heat_panel_;

    // An older mod's HUD may lack these.
    std::optional<WidgetRef> title_, note_, time_, heat_note_, heat_glow_, tags_;
    mutable std::string words_;
};

}  // namespace turncoat
