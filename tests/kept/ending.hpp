// How a kept replay must end, as the text of the file beside it.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "game/world.hpp"

namespace turncoat {

inline constexpr std::string_view ending_extension = ".txt";

inline std::string ending_of(const World& world) {
    return fmt::format("hash {:016x}\nticks {}\nresult {}\nscore {}\n", world.hash(), world.tick(),
                       word_for(world.result), world.tally.score);
}

}  // namespace turncoat
