// The mods that are on, each laid over those before it.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "content/mods/mod.hpp"

namespace turncoat {

struct ModStack {
    /// Throws an Error if one cannot be opened, or two have the same id.
    static ModStack open(std::span<const std::filesystem::path> paths);

    /// Throws an Error at the first mistake.
    Content load(const Vfs& base) const;

    /// What starts by default: that of the last mod which has one, or nothing.
    std::string mode() const;
    /// For the player.
    std::string titles() const;
    std::vector<std::filesystem::path> paths() const;

    std::vector<Mod> mods;
    /// What its scores and progress are kept under, once `name_records` has been called. Empty for the game's own.
    std::string records{};
};

/// Joins the ids of the mods that change how the game plays. `modded` is what the stack loads to.
void name_records(ModStack& stack, const Content& base, const Content& modded);

}  // namespace turncoat
