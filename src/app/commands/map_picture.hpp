// Draws a Tiled map to a file, as Tiled itself would.
#pragma once

#include <filesystem>

namespace turncoat {

/// Writes all of the map's visible tile and image layers at full size. The map may be anywhere, and may refer to
/// files anywhere. Throws an Error that names the file at fault.
void save_map_picture(const std::filesystem::path& map, const std::filesystem::path& png);

}  // namespace turncoat
