// `turncoat check` for the files in the player's folder.
#pragma once

#include <filesystem>
#include <vector>

#include "content/diagnostics.hpp"

namespace turncoat {

/// Whether it is settings.toml, scores.toml or progress.toml, or a copy such as settings.toml.bak, outside any mod.
bool is_player_file(const std::filesystem::path& path);

/// Reads it as the game would, and changes nothing.
std::vector<Diagnostic> check_player_file(const std::filesystem::path& path);

}  // namespace turncoat
