// Moves the colours of a sprite's four corners, each on its own, from one tint to another.
#pragma once

#include <cstdint>

#include "object/sprite.hpp"

namespace turncoat {

enum class Repeat : std::uint8_t { once, loop, back_and_forth };

struct TintAnimation {
    Tint from;
    Tint to;
    int ticks = 1;  ///< For one way.
    Repeat repeat = Repeat::once;
    int elapsed = 0;

    void advance();
    Tint current() const;
    bool finished() const { return repeat == Repeat::once && elapsed >= ticks; }
};

}  // namespace turncoat
