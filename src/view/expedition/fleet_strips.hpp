// Rows of small icons that say what an Expedition has: its classes, its allies and its upgrades. None allocates.
#pragma once

#include "game/world.hpp"
#include "view/expedition/expedition_art.hpp"

namespace turncoat {

/// Each with the hulls that it has, and those that its next bonus needs.
void show_classes(const WidgetRef& strip, const Expedition& expedition, const ExpeditionArt& art);

void show_allies(const WidgetRef& strip, const World& world, const ExpeditionArt& art);

/// Upgrades, replies and any twist. One that waits for its condition or rests is dim, and one that has just acted
/// leaps.
void show_boons(const WidgetRef& strip, const Expedition& expedition, const ExpeditionArt& art,
                std::span<const Event> events = {});

}  // namespace turncoat
