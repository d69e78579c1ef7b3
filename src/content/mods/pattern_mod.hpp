// The mod that a bare BulletML file stands for.
#pragma once

#include <string>

#include "content/files/vfs.hpp"

namespace turncoat {

/// A fight against a ship that fires the pattern over and over. Mistakes in it are reported as being in `file`.
Vfs pattern_mod(std::string bytes, const std::string& file, const std::string& title);

}  // namespace turncoat
