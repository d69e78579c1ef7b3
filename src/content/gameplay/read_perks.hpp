// The keys for modifiers and triggers, which hulls, ranks and an Expedition's boons share.
#pragma once

#include "content/gameplay/loader.hpp"

namespace turncoat {

/// Adds the modifiers and triggers among the fields to `perks`, and leaves the other keys.
void read_perk_keys(Loader& loader, TableReader& fields, Perks& perks, PerkOwner owner);

/// An effect with no cause, which acts as a boon is taken.
Trigger read_effect_at_once(Loader& loader, const ConfigValue& table);

/// A hull that an Expedition flies or gives. Null if a mod has made it unfit, since the mod must still load.
const HullKind* promisable_hull(const Loader& loader, const ConfigValue& name);

}  // namespace turncoat
