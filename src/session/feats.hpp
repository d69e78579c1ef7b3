// What an Expedition's feats ask for, and what they and its wins have opened.
#pragma once

#include <string_view>
#include <vector>

#include "game/world.hpp"
#include "profile/progress.hpp"

namespace turncoat {

/// Whether the run meets it as it stands. Never one that counts all of a player's runs.
bool meets(const World& world, const Feat& feat);

/// Those that count all of a player's runs are read from what they have turned, so earlier releases count too.
bool has_feat(const Progress& progress, const Feat& feat);

/// The feat that still keeps a thing locked, or null.
const Feat* lock_on(const ExpeditionRules& rules, const Progress& progress, Feat::Prize kind, std::string_view name);

bool is_locked(const Definitions& definitions, const Progress& progress, const Mode& mode, const HullKind& flagship);

std::vector<std::string> locked_upgrades(const ExpeditionRules& rules, const Progress& progress);

/// One more than the highest that has been won.
int open_tiers(const ExpeditionRules& rules, const Progress& progress);

}  // namespace turncoat
