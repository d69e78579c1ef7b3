// Decodes PNG, JPEG, GIF and BMP to the same colours, whichever libraries SDL2_image was built on.
#pragma once

#include <string>
#include <string_view>

#include "platform/image/bitmap.hpp"

namespace turncoat {

/// Throws an Error that names `path`.
Bitmap decode_pixels(const std::string& path, std::string_view bytes);

}  // namespace turncoat
