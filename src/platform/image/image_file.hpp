// Checks SVG, PNG, JPEG, GIF and BMP files, and turns them into pixels.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "object/sheet_slicing.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat {

struct RasterizedImage {
    Bitmap bitmap;
    Vec2 picture;  ///< The image's exact size in texels. The bitmap's is that rounded up.
};

/// The image's size in its own units. It decodes nothing, but throws an Error if the file is malformed or cut short.
Vec2 measure_image(const std::string& path, std::string_view bytes);

/// The most texels to each of an image's units that a texture can hold.
float greatest_density_of(Vec2 units, int longest_side);

/// Decodes an image that measures `units`, at about `density` texels to each and within `longest_side`.
/// Only an SVG is ever enlarged. Throws an Error that names the file.
RasterizedImage rasterise_image(const std::string& path, std::string_view bytes, Vec2 units, float density,
                                int longest_side);

/// The same for the sheet that is cut from the image.
RasterizedImage rasterise_sheet(const std::string& path, std::string_view bytes, const SheetSlicing& slicing,
                                float density, int longest_side);

}  // namespace turncoat
