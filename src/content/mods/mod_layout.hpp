// Where things go in a mod, which is where they go in the game's own assets.
#pragma once

#include <array>
#include <string_view>

namespace turncoat {

inline constexpr const char* manifest_path = "mod.toml";
inline constexpr const char* strings_path = "strings/en.toml";

inline constexpr std::array<std::string_view, 8> top_files{manifest_path,   "rules.toml",   "modes.toml",
                                                           "bullets.toml",  "pickups.toml", "expedition.toml",
                                                           "upgrades.toml", "waves.toml"};

inline constexpr std::array<std::string_view, 9> top_folders{"ships/",   "patterns/", "stages/", "screens/", "strings/",
                                                             "sprites/", "sounds/",   "fonts/",  "music/"};

/// For what art and sound are made from. It is neither checked nor packed.
inline constexpr std::string_view workings_folder = "source/";

}  // namespace turncoat
