// Which mods a player has switched on, and where the records of each are kept.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace turncoat {

class PlayerFiles;
struct ModStack;

/// In the order in which they are laid. One that is no longer there is left out.
std::vector<std::filesystem::path> remembered_mods(const PlayerFiles& player);
void remember_mods(PlayerFiles& player, std::span<const std::filesystem::path> mods);

/// Brings over the scores, progress and suspended runs that a mod has under its file's name, or under a title that it
/// has lost.
void migrate_records(PlayerFiles& player, const ModStack& stack);

}  // namespace turncoat
