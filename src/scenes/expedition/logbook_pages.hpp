// What the pages of the logbook list: for a run, its voyage and its fleet, and for a player, all that they have done.
#pragma once

#include <span>

#include "game/world.hpp"
#include "profile/progress.hpp"
#include "view/expedition/cards.hpp"

namespace turncoat {

struct LogbookPage {
    std::string_view name;  ///< Its key under [logbook] in the strings file.
    std::vector<Card> cards;
    bool counts_found = false;  ///< It says how many of its cards are not dim.
};

/// The voyage comes first once the run has a result.
std::vector<LogbookPage> pages_of_run(const CardMaker& cards, const World& world,
                                      std::span<const Feat* const> new_feats);

std::vector<LogbookPage> pages_of_player(const CardMaker& cards, const Progress& progress);

}  // namespace turncoat
