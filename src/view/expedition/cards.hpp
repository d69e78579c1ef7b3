// A card is one row of an Expedition's lists: an icon, a title and a sentence.
#pragma once

#include <string>
#include <vector>

#include "ui/row_list.hpp"
#include "view/expedition/expedition_art.hpp"

namespace turncoat {

struct Card {
    SpriteDef icon;
    std::string title;
    std::string note{};
    std::string tag{};
    std::vector<SpriteDef> emblems{};  ///< Of its classes.
    bool dim = false;
};

/// What the strings file calls a thing, or else its own name.
std::string_view title_in(const Content& content, std::string_view table, std::string_view name);

/// Such as "Wasp (Gunner, Swarm)".
std::string title_with_classes(const Content& content, const ExpeditionRules& rules, const HullKind& hull);

struct CardMaker {
    Card of(const Boon& boon) const;
    Card of(FleetEntry ally) const;
    Card of(const ShipClass& ship_class) const;

    const Content& content;
    const ExpeditionRules& rules;
    const ExpeditionArt& art;
};

/// Fills the list's rows, and the screen's arrows for more above and below.
void show_cards(const RowList& list, const WidgetRef& page, const std::vector<Card>& cards, const ExpeditionArt& art);

/// Turns a click on one of those arrows into a turn of the wheel.
MenuInput with_scroll_arrows(MenuInput input, const WidgetRef& page);

}  // namespace turncoat
