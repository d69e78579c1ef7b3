// The signs of rank, and of what the sacrifice button would do.
#pragma once

#include "game/definitions/rules.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

class Ship;
class World;

/// Nothing for a recruit.
std::optional<SpriteDef> rank_sign(const IndicatorSprites& cues, Rank rank);

/// Its chevrons, and a notch for each recruit that has docked.
void draw_rank(DrawList& list, const Ship& ship, const IndicatorSprites& cues);

void draw_ranked_shot(DrawList& list, Sprite shot, Rank rank, Vec2 velocity, const IndicatorSprites& cues);

/// The badge on the ally that is next out, and the outline of the blast.
void draw_sacrifice_cues(DrawList& list, const Ship& flagship, const World& world);

}  // namespace turncoat
