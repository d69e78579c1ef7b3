// Where one mod undoes the work of another.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/mods/mod.hpp"

namespace turncoat {

struct Clash {
    const Mod* loser = nullptr;
    const Mod* winner = nullptr;
    std::string what;  ///< A file, or for one that is merged, the file and a key.
};

/// The mods are in the order in which they are laid, and have loaded together.
std::vector<Clash> find_clashes(std::span<const Mod> mods);

/// A line of warning for each, in English.
std::string describe_clashes(std::span<const Mod> mods);

}  // namespace turncoat
