// The web page that the game is part of, when it is built as WebAssembly. Its side is cmake/packaging/web/page.js.
#pragma once

#include <functional>
#include <string_view>

namespace turncoat::browser {

/// Call the functions below only if this is true.
#ifdef __EMSCRIPTEN__
inline constexpr bool hosts_the_game = true;
#else
inline constexpr bool hosts_the_game = false;
#endif

/// A page must never be kept waiting, so this returns at once. The browser then calls `frame` before each refresh,
/// until it returns false or throws.
void run_frames(std::function<bool()> frame);

/// Tells the page which scene has the player's attention.
void announce(std::string_view scene);

/// Whether WebGL has a real GPU behind it.
bool has_gpu();

}  // namespace turncoat::browser
