// What the window needs of a browser, when the game is built as WebAssembly. The rest is in web_page.hpp.
#pragma once

#include <functional>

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

/// The whole page goes full screen, since SDL would fix the canvas at one size. A refusal shows in `fullscreen`.
void set_fullscreen(bool fullscreen);
bool fullscreen();

/// Whether WebGL has a real GPU behind it.
bool has_gpu();

}  // namespace turncoat::browser
