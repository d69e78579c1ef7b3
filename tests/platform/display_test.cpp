#include "platform/studio.hpp"
#include "support/environment.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

TEST_CASE("a window with no GPU is drawn in software, and follows a resize") {
    const Variable driver("SDL_VIDEODRIVER", "dummy");
    Display display = Display::window("test");
    CHECK_FALSE(display.accelerated());
    CHECK_FALSE(display.minimised());
    // The dummy desktop is 1024 wide.
    CHECK(display.size() == Vec2{1024, 720});

    SDL_Window* window = nullptr;
    for (Uint32 id = 1; !window; ++id) window = SDL_GetWindowFromID(id);
    SDL_SetWindowSize(window, 100, 900);
    CHECK(display.size() == Vec2{640, 900});

    display.clear(green);
    CHECK(display.pixel(639, 899) == green);
    display.present();
    CHECK(Colour::rgb(*static_cast<const Uint32*>(SDL_GetWindowSurface(window)->pixels)) == green);

    // An unchanged frame is not sent again, unless the window may have lost it.
    Uint32& first = *static_cast<Uint32*>(SDL_GetWindowSurface(window)->pixels);
    first = 0;
    display.clear(green);
    display.present();
    CHECK(first == 0);
    SDL_Event exposed{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}};
    SDL_PushEvent(&exposed);
    display.present();
    CHECK(Colour::rgb(first) == green);
}

TEST_CASE("fullscreen toggles on and off") {
    const Variable driver("SDL_VIDEODRIVER", "dummy");
    Display display = Display::window("test");
    display.toggle_fullscreen();
    CHECK(display.fullscreen());
    display.toggle_fullscreen();
    CHECK_FALSE(display.fullscreen());
}

TEST_CASE("with no video driver there is no window, but there are still screenshots") {
    const Variable driver("SDL_VIDEODRIVER", "none-such");
    CHECK_THROWS_AS(Display::window("test"), NoDisplay);

    Display display = Display::offscreen(3, 2);
    display.clear(blue);
    CHECK(display.size() == Vec2{3, 2});
    CHECK(display.pixel(2, 1) == blue);
}

TEST_CASE("a screenshot of no size, or with nowhere to go, is an error") {
    CHECK_THROWS_AS(Display::offscreen(0, 10), Error);
    const Scratch scratch;
    const auto path = scratch.write("file", "") / "shot.png";
    CHECK_THROWS_WITH_AS(Display::offscreen(1, 1).save_png(path), doctest::Contains("shot.png"), Error);
}

}  // namespace
}  // namespace turncoat
