#include "app/window_rig.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

TEST_CASE_FIXTURE(Scratch, "a scene that waits is left alone until the player stirs, and loses no key") {
    WindowRig game(*this);
    game.run(200);
    CHECK_FALSE(game.window.idle());
    game.seen.is_idle = true;
    game.run(200);

    game.seen.ticks = game.seen.frames = 0;
    game.run(10);
    CHECK(game.seen.ticks + game.seen.frames == 0);

    game.tap(SDL_SCANCODE_RETURN);
    CHECK(game.seen.input.menu.confirm);
    CHECK(game.seen.frames == 1);
}

TEST_CASE_FIXTURE(Scratch, "a idle window is drawn again when it is uncovered, and stays awake for a message") {
    WindowRig game(*this);
    game.seen.is_idle = true;
    game.run(200);
    REQUIRE(game.window.idle());
    FakeInput::send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    game.run(1);
    CHECK_FALSE(game.window.idle());

    game.tap(SDL_SCANCODE_F12);
    game.run(150);
    CHECK_FALSE(game.window.idle());
    game.run(200);
    CHECK(game.headline().empty());
    CHECK(game.window.idle());
}

TEST_CASE_FIXTURE(Scratch, "a window that nobody can see stops its scene, wakes seldom, and can still be closed") {
    WindowRig game(*this);
    SDL_HideWindow(the_window());
    game.run(200);
    game.clock.readings = 0;
    game.run_for(10s);
    CHECK(game.seen.ticks <= 3);
    CHECK(game.clock.readings < 10 * ticks_per_second);
    CHECK_FALSE(game.window.open());
}

TEST_CASE("the pause menu idles, and play does not") {
    AppFixture app(AppFixture::straight_into({{.stage = 1}, "idle"}));
    app.run(200);
    CHECK_FALSE(app.window.idle());
    app.tap(SDL_SCANCODE_ESCAPE);
    app.run(200);
    CHECK(app.window.idle());
}

TEST_CASE("F4 shows the frame graph, and hides it again") {
    AppFixture app(AppFixture::straight_into({{.mode = "classic"}}));
    const auto corner = [&] {
        for (int frame = 0; frame < 4; ++frame) app.look();
        return app.look(17);
    };
    app.run(60);
    const std::vector<int> plain = corner();
    app.tap(SDL_SCANCODE_F4);
    CHECK(corner() != plain);
    app.tap(SDL_SCANCODE_F4);
    CHECK(corner() == plain);
}

}  // namespace
}  // namespace turncoat
