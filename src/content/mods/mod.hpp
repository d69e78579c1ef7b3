// A mod: a folder, a zip or a bare BulletML file, to be laid over the base game with `Vfs::with`.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"
#include "game/definitions/definitions.hpp"

namespace turncoat {

struct Mod {
    /// What its records are kept under: "id:" and its id, or else "title:" and its title, or else its name.
    std::string id;
    std::string name;   ///< Of its folder, or of its file without the extension.
    std::string title;  ///< For the player. Never empty.
    std::filesystem::path path;
    Vfs files;
    std::string author{};
    std::string description{};
    std::string mode{};  ///< What to start by default. May be empty.
    Location mode_where{};
};

inline constexpr std::string_view id_prefix = "id:";
inline constexpr std::string_view title_prefix = "title:";

/// Reads its manifest and nothing else, so it may yet fail to load. A BulletML file becomes a mod whose mode is a
/// fight against that pattern. Throws an Error if the path is none of the three.
Mod open_mod(const std::filesystem::path& path, Diagnostics* diagnostics = nullptr);

/// The same with no files but its manifest, so that a list of zips need not unpack them. Nothing if it cannot be
/// opened.
std::optional<Mod> peek_at_mod(const std::filesystem::path& path);

/// The folder itself, or the mod that it only wraps, as it does when a zip has been unpacked into a folder of its own.
std::filesystem::path mod_root(const std::filesystem::path& folder);

/// What `Mod::name` would be.
std::string mod_name(const std::filesystem::path& path);

/// Throws an Error at its manifest if the mod starts a mode that the definitions lack.
void check_mode(const Mod& mod, const Definitions& definitions);

/// What may be mods directly inside a folder, sorted. Empty if there is no such folder.
std::vector<std::filesystem::path> find_mods(const std::filesystem::path& folder);

/// The nearest folder around the file that is a mod or a whole game, as an absolute path if `file` is one.
std::optional<std::filesystem::path> mod_folder_of(const std::filesystem::path& file);

/// A fight against a ship that fires the pattern over and over. Mistakes in it are reported as being in `file`.
Vfs pattern_mod(std::string bytes, const std::string& file, const std::string& title);

}  // namespace turncoat
