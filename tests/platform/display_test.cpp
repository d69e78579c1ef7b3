#include "platform/render/render_fixture.hpp"
#include "platform/window/window_placement.hpp"
#include "support/environment.hpp"
#include "support/scratch.hpp"
#include "support/window.hpp"

namespace turncoat {
namespace {

TEST_CASE("a window with no GPU is drawn in software, and follows a resize") {
    const Variable driver("SDL_VIDEODRIVER", "dummy");
    Display display = Display::window("test");
    CHECK_FALSE(display.accelerated());
    CHECK_FALSE(display.minimised());
    // The dummy desktop is 1024 wide.
    CHECK(display.size() == Vec2{1024, 720});

    SDL_Window* window = the_window();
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

TEST_CASE("a remembered place is used only as far as today's monitors allow") {
    const std::vector<Area> two{{0, 30, 1920, 1080}, {1920, 0, 3200, 1024}};
    for (const Area& sound : {Area{100, 100, 900, 700}, {2000, 50, 3000, 900}, {1500, 100, 2500, 700}}) {
        CHECK(place_window(sound, two) == sound);
    }
    const Area on_a_third{-1500, 100, -700, 700};
    CHECK(place_window(on_a_third, two) == Area{560, 255, 1360, 855});
    const Area too_large_for_the_second{1920, 0, 4480, 1440};
    CHECK(place_window(too_large_for_the_second, two) == two[1]);
    const Area with_its_top_out_of_reach{2000, -200, 2800, 400};
    CHECK(place_window(with_its_top_out_of_reach, two) == Area{2160, 212, 2960, 812});
    const Area speck{100, 100, 101, 101};
    CHECK(place_window(speck, two) == Area{640, 315, 1280, 795});
}

TEST_CASE("a first window suits its monitor, and is not tiny at 4K") {
    const auto first_on = [](int width, int height) { return place_window({}, std::array{Area{0, 0, width, height}}); };
    CHECK(first_on(800, 600) == Area{0, 0, 800, 600});
    CHECK(first_on(1920, 1080) == Area{320, 180, 1600, 900});
    CHECK(first_on(3840, 2160) == Area{640, 360, 3200, 1800});
}

TEST_CASE("fullscreen toggles on and off") {
    const Variable driver("SDL_VIDEODRIVER", "dummy");
    Display display = Display::window("test");
    display.set_fullscreen(true);
    CHECK(display.fullscreen());
    display.set_fullscreen(false);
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
