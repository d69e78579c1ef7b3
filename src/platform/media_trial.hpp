// Decodes a file as the window would, with no window and no sound device.
#pragma once

#include <string>
#include <string_view>

#include "platform/read_asset.hpp"

namespace turncoat {

// Each throws an Error that names `file`, if it would fail, fall silent, or be played otherwise than it asks.
void try_image(std::string_view bytes, const std::string& file);
void try_sound(std::string_view bytes, const std::string& file);
void try_music(std::string_view bytes, const std::string& file);
void try_font(std::string_view bytes, const std::string& file);

/// Those of the text that none of the fonts has.
std::string letters_missing_from(const ReadAsset& read, std::string_view text);

}  // namespace turncoat
