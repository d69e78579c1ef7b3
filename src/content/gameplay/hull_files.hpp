// A hull's file, laid over whichever it `extends`.
#pragma once

#include <span>
#include <string>

#include "content/parse/config_value.hpp"

namespace turncoat {

class Loader;

/// Keeps it among the sources as one file that stands alone. `all` are the paths of every hull.
ConfigValue read_hull_file(Loader& loader, const std::string& path, std::span<const std::string> all);

}  // namespace turncoat
