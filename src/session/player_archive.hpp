// All that a player has, as one zip: to keep, or to carry between a browser and a desktop.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "session/player_files.hpp"

namespace turncoat {

/// Throws an Error if a file cannot be read, or if there is more than could be imported again.
std::string export_player(PlayerFiles& player);

bool is_player_archive(const std::filesystem::path& path);

/// Adds to what the player has, and replaces none of it, so importing twice changes nothing. Throws an Error before
/// it has changed anything if the file is damaged or from a newer game, and also if the disk fails.
void import_player(PlayerFiles& player, const std::filesystem::path& path);

/// Writes a file into a folder, with a number after its name if a different one has that name. Returns its path.
std::filesystem::path add_file(const std::filesystem::path& wanted, std::string_view bytes);

}  // namespace turncoat
