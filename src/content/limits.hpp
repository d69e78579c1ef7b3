// How large content may be. Each is far above real use, and docs/mod-reference.md lists them all.
#pragma once

#include <cstddef>

namespace turncoat::content_limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t file_bytes = 64 * mebibyte;
inline constexpr std::size_t mod_bytes = 256 * mebibyte;  ///< Of a zip, and of what it unpacks to.
inline constexpr std::size_t mod_files = 10'000;

inline constexpr std::size_t toml_bytes = mebibyte;

inline constexpr std::size_t kinds = 2000;  ///< Of hulls, of bullets, and of pickups.
inline constexpr std::size_t stages = 200;
inline constexpr std::size_t spawns = 20'000;  ///< In one stage.

// Together they leave room in a replay for its inputs.
inline constexpr std::size_t gameplay_bytes = 16 * mebibyte;
inline constexpr std::size_t gameplay_files = 4000;

inline constexpr double image_side = 16'384;
inline constexpr double image_pixels = 8192.0 * 8192;

}  // namespace turncoat::content_limits
