// Whatever flies a run: the player's devices, an autopilot or a replay.
#pragma once

#include <optional>

#include "game/input.hpp"

namespace turncoat {

class World;

class InputSource {
public:
    virtual ~InputSource() = default;

    /// The input for the World's next tick. With none, the World waits.
    virtual std::optional<Input> next(const World& world) = 0;
};

}  // namespace turncoat
