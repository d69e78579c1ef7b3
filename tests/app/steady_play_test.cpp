// A whole tick of the window, from the devices to the journal, takes nothing from the heap. Reading a file or asking
// for a texture would, so no asset loads either.
#include "app/app_fixture.hpp"
#include "pilot/pilot_set.hpp"
#include "support/allocations.hpp"
#include "support/wild_expedition.hpp"

namespace turncoat {
namespace {

/// The first second is left out, in which the window is named and what is used over and over finds its size.
void check_no_tick_allocates(AppFixture& app, std::int64_t ticks) {
    app.run(ticks_per_second);
    for (std::int64_t tick = ticks_per_second; tick < ticks; ++tick) {
        if (allocations_in([&] { app.window.tick(); }) > 0) FAIL("tick ", tick, " allocates");
    }
    CHECK_FALSE(app.window.loading());
}

std::int64_t ticks_to_clear(const RunConfig& config) {
    World world(shipped_content().gameplay.definitions, config.options);
    PilotSet pilots(config.pilot, config.options.players, config.options.seed);
    while (!world.stage.over() && world.result == Result::running) world.step(pilots.fly(world));
    REQUIRE(world.stage.over());
    return world.tick();
}

TEST_CASE("the count of allocations sees a file being read") {
    const Vfs& files = shipped_content().files;
    CHECK(allocations_in([&] { files.read("modes.toml"); }) > 0);
}

TEST_CASE("play with keys, a moving mouse and sound allocates nothing") {
    AppFixture app(AppFixture::straight_into({{.stage = 1}}));
    app.run(1);
    FakeInput::press(SDL_SCANCODE_Z);
    FakeInput::send({.motion = {.type = SDL_MOUSEMOTION, .x = 80, .y = 40}});
    check_no_tick_allocates(app, std::int64_t{12} * ticks_per_second);
    FakeInput::send({.motion = {.type = SDL_MOUSEMOTION, .x = 80, .y = 45}});
    CHECK(allocations_in([&] { app.window.tick(); }) == 0);
}

// With no sound, because each change of music opens a decoder.
TEST_CASE("no stage allocates between its start and its boss's end" * doctest::test_suite("slow")) {
    const Variable silence{"SDL_AUDIODRIVER", "none"};
    for (int stage = 1; stage <= 7; ++stage) {
        CAPTURE(stage);
        const RunConfig config{{.stage = stage, .players = stage == 2 ? 2 : 1}, "expert", true};
        const std::int64_t ticks = ticks_to_clear(config);
        AppFixture app(AppFixture::straight_into(config));
        check_no_tick_allocates(app, ticks);
    }
}

TEST_CASE("two fleets of aces with every upgrade allocate nothing" * doctest::test_suite("slow")) {
    const Variable silence{"SDL_AUDIODRIVER", "none"};
    for (const std::uint64_t seed : {1, 2}) {
        CAPTURE(seed);
        AppFixture app(AppFixture::straight_into({wild_expedition(seed), "expert", true}));
        app.run(1);
        auto& world = const_cast<World&>(*app.window.played_world());
        make_wild(world);
        while (world.choice()) app.run(1);
        REQUIRE(world.expedition()->count(Boon::Source::upgrade) >= 60);
        app.run(ticks_per_second);
        int ticks = 0;
        for (; !world.stage.over() && world.result == Result::running; ++ticks) {
            hold_every_class_bonus(*world.expedition());
            if (allocations_in([&] { app.window.tick(); }) > 0 && !world.stage.over())
                FAIL("tick ", ticks, " allocates");
        }
        CHECK(ticks > 20 * ticks_per_second);
    }
}

}  // namespace
}  // namespace turncoat
