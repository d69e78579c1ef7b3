// What happened in a tick, for effects and sound to follow. In the World, only a lesson reads these.
#pragma once

#include <cstdint>

#include "core/vec2.hpp"
#include "object/id.hpp"

namespace turncoat {

struct HullKind;

enum class EventKind : std::uint8_t {
    volley,
    hit,
    kill,
    graze,
    lance_warning,
    flag_raised,
    turn_shot,
    turned,
    turn_missed,
    ally_hit,
    ally_lost,
    ally_retired,
    ally_rejoined,
    sacrifice,
    struck,
    death,
    medal,
    power_up,
    extra_life,
    boss_warning,
    attack_cleared,
    attack_ended,
    boss_breaking,
    stage_cleared,
    deflected,
    launched,
    theft_warning,
    stolen,
    mended,
    pulse,
    blast,
    runaway,  ///< A script was stopped, at most one event a tick. World::last_runaway says where and why.
};

struct Event {
    EventKind kind = EventKind::hit;
    Vec2 position;
    float size = 0;           ///< The radius of what died, or of what was cleared.
    std::int64_t points = 0;  ///< What it scored.
    Id subject = Id::none;
    const HullKind* hull = nullptr;  ///< Of a ship that was killed, lost or turned.
    float rotation = 0;
};

}  // namespace turncoat
