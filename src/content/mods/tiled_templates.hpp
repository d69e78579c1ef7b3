// The templates that let a mod's own ships and pickups be dragged onto a stage in Tiled.
#pragma once

#include <string_view>

#include "content/content.hpp"

namespace turncoat {

/// In each file that is written for a mod. Tiled drops it when it saves one, so a file without it has been edited.
inline constexpr std::string_view template_signature = "<!-- Written by turncoat templates. -->";

/// By their paths in the mod, which is the top layer of the content. Each kind has a template and a tileset, and a
/// copy of its picture if that is the game's.
Archive tiled_templates(const Content& content);

}  // namespace turncoat
