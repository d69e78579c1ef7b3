// How a pilot answers an Expedition's choices. It reads only what their screens show.
#pragma once

#include <cstdint>

#include "game/input.hpp"
#include "pilot/strategy.hpp"

namespace turncoat {

class World;

namespace pilot {

/// The World must have a Choice open. A planner weighs the options, `random` draws one, and the rest take the first.
PlayerInput answer_choice(const World& world, const Strategy& strategy, std::uint64_t seed);

}  // namespace pilot
}  // namespace turncoat
