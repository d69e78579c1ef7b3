// Draws a simplified SVG: SDL2_image rasterises its plain files, and they are masked, faded and stacked here.
#pragma once

#include <string>

#include "platform/image/bitmap.hpp"
#include "svg/simplifier.hpp"

namespace turncoat {

/// As large as fits that size with its proportions kept. Throws an Error that names `path`.
Bitmap draw_svg(const std::string& path, const svg::Layer& layer, int width, int height);

}  // namespace turncoat
