// The game's own files: a folder in a build, and one archive in a package.
#pragma once

#include <filesystem>

#include "content/files/vfs.hpp"

namespace turncoat {

/// `home` is the folder that the program is in. It reads nothing, and throws an Error that says where it looked.
std::filesystem::path find_assets(const std::filesystem::path& home);

/// Throws an Error if an archive is damaged.
Vfs open_assets(const std::filesystem::path& assets);

}  // namespace turncoat
