// How pictures, fonts and sounds reach the platform, which knows nothing of folders, zips or mods.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace turncoat {

/// The bytes of a path within the assets. Throws an Error if there is no such file.
using ReadAsset = std::function<std::string(std::string_view path)>;

}  // namespace turncoat
