// Looks over images and sounds without decoding them.
#pragma once

#include <string>
#include <string_view>

#include "content/diagnostics.hpp"

namespace turncoat {

bool is_image(std::string_view path);

/// Throws an Error if the header of a PNG or an SVG declares a size beyond the limits. Other faults pass.
void check_image_size(std::string_view bytes, const std::string& file);

// Each throws an Error if the file is of another format, cut short or damaged.
void check_png(std::string_view bytes, const std::string& file);
void check_sound(std::string_view bytes, const std::string& file);

/// Also reports each feature that SDL2_image would drop or get wrong without a word.
void check_svg(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);

}  // namespace turncoat
