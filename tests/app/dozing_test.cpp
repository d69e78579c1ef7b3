#include "app/window_rig.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

TEST_CASE_FIXTURE(Scratch, "a scene that waits is left alone until the player stirs, and loses no key") {
    WindowRig game(*this);
    game.run(200);
    CHECK_FALSE(game.window.dozing());
    game.seen.waits = true;
    game.run(200);

    game.seen.ticks = game.seen.frames = 0;
    game.run(10);
    CHECK(game.seen.ticks + game.seen.frames == 0);

    game.tap(SDL_SCANCODE_RETURN);
    CHECK(game.seen.input.menu.confirm);
    CHECK(game.seen.frames == 1);
}

TEST_CASE_FIXTURE(Scratch, "a dozing window is drawn again when it is uncovered, and stays awake for a message") {
    WindowRig game(*this);
    game.seen.waits = true;
    game.run(200);
    REQUIRE(game.window.dozing());
    Desk::send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    game.run(1);
    CHECK_FALSE(game.window.dozing());

    game.tap(SDL_SCANCODE_F12);
    game.run(150);
    CHECK_FALSE(game.window.dozing());
    game.run(200);
    CHECK(game.headline().empty());
    CHECK(game.window.dozing());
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

TEST_CASE("the pause menu dozes, and play does not") {
    Cabinet cabinet(Cabinet::straight_into({{.stage = 1}, "idle"}));
    cabinet.run(200);
    CHECK_FALSE(cabinet.window.dozing());
    cabinet.tap(SDL_SCANCODE_ESCAPE);
    cabinet.run(200);
    CHECK(cabinet.window.dozing());
}

TEST_CASE("F4 shows the frame graph, and hides it again") {
    Cabinet cabinet(Cabinet::straight_into({{.mode = "classic"}}));
    const auto corner = [&] {
        for (int frame = 0; frame < 4; ++frame) cabinet.look();
        return cabinet.look(17);
    };
    cabinet.run(60);
    const std::vector<int> plain = corner();
    cabinet.tap(SDL_SCANCODE_F4);
    CHECK(corner() != plain);
    cabinet.tap(SDL_SCANCODE_F4);
    CHECK(corner() == plain);
}

}  // namespace
}  // namespace turncoat
