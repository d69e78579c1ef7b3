// A picture with a transparent ground, on which sprites are laid pixel for pixel, as Tiled lays them.
//
// The Rasterizer smooths what it draws, and its frames are opaque. Neither will do for a copy of what a map holds.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "object/sheet_slicing.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat {

class ImageCompositor {
public:
    ImageCompositor(int width, int height) : picture_(width, height) {}

    bool has(ImageId image) const { return images_.contains(image); }

    /// Decodes a file for the sprites that name its `image_id`. Throws an Error that names `described`.
    void load(ImageId image, const std::string& described, std::string_view bytes,
              const std::optional<SheetSlicing>& slicing);

    /// The sprite's image is loaded, and it is upright or turned by 90 degrees.
    void draw(const Sprite& sprite);

    void save_png(const std::filesystem::path& path);

private:
    Bitmap picture_;  ///< Unlike other bitmaps it has straight alpha, as a PNG has.
    std::map<ImageId, Bitmap> images_;
};

}  // namespace turncoat
