// How well a pilot sees and steers. Novice, gunner and expert are one mind with different numbers.
#pragma once

#include <cstddef>
#include <limits>

namespace turncoat::pilot {

struct Skill {
    int lag = 0;          ///< Ticks from something happening to the pilot knowing of it.
    int hold = 3;         ///< Ticks for which it keeps to one set of controls.
    int directions = 16;  ///< That it steers in. It must divide 32.
    float error = 0;      ///< How far from its true place it sees each bullet.
    std::size_t attention = std::numeric_limits<std::size_t>::max();  ///< It sees this many bullets, the nearest.
    float berth = 6;                                                  ///< The room that it likes to leave a bullet.
    bool turns = true;
};

inline constexpr Skill expert;
inline constexpr Skill gunner{.turns = false};

/// Stands in for a person at a keyboard. The game is tuned on it.
inline constexpr Skill novice{.lag = 15, .hold = 6, .directions = 8, .error = 4, .attention = 12, .berth = 16};

}  // namespace turncoat::pilot
