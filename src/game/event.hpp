// What happened in a tick, for effects and sound to follow. Lessons, triggers and an Expedition read them too.
#pragma once

#include <cstdint>

#include "core/vec2.hpp"
#include "game/input.hpp"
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
    turned,  ///< `amount` is 1 if it was under the white flag.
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
    ally_volley,
    ally_spent,       ///< On a cash-in. `amount` is its Rank.
    merging,          ///< Ships have begun to fly together. The subject is the one that stays.
    promoted,         ///< They have arrived. `amount` is the new Rank.
    docked,           ///< A recruit has arrived, as a mark.
    squadron_turned,  ///< `amount` is how many came, with the leader.
    scattered,
    chain_rose,  ///< `amount` is its new level.
    chain_fell,  ///< Likewise. It has lapsed, or ended with a life.
    heat_peaked,
    cashed,     ///< `amount` is how many bullets and ships paid, and `points` all that the press has paid so far.
    cash_held,  ///< The best ship has followed the first. A second `cashed` comes with it.
    refunded,
    rescued,  ///< A sacrifice has undone a hit.
    ability,  ///< A trigger of the subject's has acted, at that position.
    attack_declared,
    surrendered,
    boss_turned,
    boss_doomed,  ///< Its surrender has been refused. `points` is what that paid.
    boss_fled,
    wrecked,    ///< A part of a dying boss, or a thing on the ground that is in a boss's way. Nobody killed it.
    detonated,  ///< Something explosive has gone off. `size` is the radius.
    defected,   ///< A boss's copy of an ally has come over.
    blown_up,   ///< After the `kill` of a ship that a blast caught.
    beam,       ///< The subject's part in a beam, which starts at `position`. `size` is half its width.
    arc,        ///< Lightning, `size` long, along `rotation`.
    jammed,
    stop_began,
    class_rose,  ///< `amount` is the class.
    boon_acted,  ///< `amount` is its place among those that are held.
    chose,
    weapon_sounded,  ///< `amount` is the weapon's sound.
    runaway,         ///< A script was stopped, at most one event a tick. World::last_runaway says where and why.
};

struct Event {
    EventKind kind = EventKind::hit;
    Vec2 position;
    float size = 0;           ///< The radius of what died, or of what was cleared.
    std::int64_t points = 0;  ///< What it scored.
    Id subject = Id::none;
    const HullKind* hull = nullptr;  ///< Of a ship that was killed, lost or turned.
    float rotation = 0;
    PlayerIndex seat = 0;  ///< Whose doing it was, or whose ship.
    int amount = 0;
};

}  // namespace turncoat
