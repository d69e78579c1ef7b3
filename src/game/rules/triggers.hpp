// Runs the triggers of each fleet's perks, and of an Expedition's boons, on what has happened in this tick.
#pragma once

#include <optional>

#include "game/definitions/perks.hpp"
#include "game/event.hpp"

namespace turncoat {

class World;

std::optional<TriggerCause> cause_of(const Event& event);

/// Whether only the ship that it happened to counts it, and not the whole of its fleet.
constexpr bool is_own(TriggerCause cause) {
    return cause == TriggerCause::volley || cause == TriggerCause::hit;
}

/// A ship that scores nothing can come again and again, so it must not be a way to medals or the chain either.
bool could_be_milked(const Event& cause, EffectKind effect);

/// Call it once a tick, after everything else that can report an event, and before the commit.
void run_triggers(World& world);

}  // namespace turncoat
