// What a sacrifice pays: each bullet and ship in its blast, times the chain, times the rank of the ally that made it.
#pragma once

#include <cstdint>

#include "game/definitions/rules.hpp"
#include "game/rules/combat.hpp"

namespace turncoat {

float blast_radius(const World& world, const Ship& ally);

/// Of the best ship, when it follows a blast of `first_radius`.
float held_blast_radius(const World& world, const Ship& best, float first_radius);

/// A larger blast is a harder one too.
void hurt_by_blast(World& world, Circle area, PlayerIndex by);

/// Spends that many allies, or all that there are, on one blast around the flagship, and halves the chain if it pays.
void cash_in(World& world, const CashRules& rules, const Ship& flagship, int allies);

/// One tick after a press. If the button stays down the best ship follows, and all of the blast is paid at its rank.
void update_cash_in(World& world, const CashRules& rules, const Ship& flagship, bool held);

/// What a press would pay now, and what it would with the best ship following.
struct CashQuote {
    std::int64_t pressed = 0;
    std::int64_t held = 0;
    int caught = 0;  ///< Bullets in the wider of the two blasts.
};

CashQuote quote_cash_in(const World& world, PlayerIndex seat);

}  // namespace turncoat
