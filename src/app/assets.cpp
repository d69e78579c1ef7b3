#include "app/assets.hpp"

#include <fmt/format.h>

#include "core/file.hpp"

namespace turncoat {

// A folder comes first, so that unpacking the archive is enough to make its files editable.
std::filesystem::path find_assets(const std::filesystem::path& home) {
    const std::filesystem::path installed = (home / from_utf8(TURNCOAT_INSTALLED_ASSETS)).lexically_normal();
    std::error_code ignored;
    for (const std::filesystem::path& place : {home, installed}) {
        if (std::filesystem::is_directory(place / "assets", ignored)) return place / "assets";
        if (std::filesystem::is_regular_file(place / "assets.zip", ignored)) return place / "assets.zip";
    }
    throw Error(fmt::format("turncoat: the game's assets are missing: they should be in {} or {}",
                            to_utf8(home / "assets.zip"), to_utf8(installed / "assets.zip")));
}

Vfs open_assets(const std::filesystem::path& assets) {
    std::error_code ignored;
    if (std::filesystem::is_directory(assets, ignored)) return Vfs(assets);
    constexpr ZipLimits limits{content_limits::mod_files, content_limits::mod_bytes};
    return {to_utf8(assets), read_zip(read_plain_file(assets, limits.unpacked_bytes), to_utf8(assets), limits)};
}

}  // namespace turncoat
