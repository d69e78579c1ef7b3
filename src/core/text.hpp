// Small pieces of text that the game's own files are written with.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

/// In quotes, with the escapes that TOML needs.
std::string toml_string(std::string_view text);

/// Without the ASCII spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

/// The items between commas, without the spaces around them. Blank text has none.
std::vector<std::string> comma_list(std::string_view text);

/// As YYYY-MM-DD HH:MM:SS. It labels things for the player, and must never reach the World.
std::string local_time(std::chrono::system_clock::time_point when = std::chrono::system_clock::now());

}  // namespace turncoat
