// Flying by touch and by mouse.
#include "scenes/play/touch_controls.hpp"
#include "scenes/scene_fixture.hpp"

using namespace turncoat;

namespace {

// Layout units to one of the field's.
constexpr float field_scale = 720.0f / 640;

struct Glass : SceneFixture {
    void start(const RunOptions& options) { world = World(content.gameplay.definitions, options); }

    void land(std::size_t finger, Vec2 point) {
        pointer.fingers[finger] = {view.to_pixels(point), view.to_pixels(point), true, true};
        pointer.pressed = true;
    }
    void slide(std::size_t finger, Vec2 way) { pointer.fingers[finger].position += way * field_scale * view.scale; }
    void lift(std::size_t finger) { pointer.fingers[finger].down = false; }

    /// Lands and lifts within one tick.
    TickInput tap(std::string_view button) {
        land(1, box_of("touch", button).centre());
        lift(1);
        return step();
    }

    TickInput step(int ticks = 1, TickInput input = {}) {
        for (const TickInput given = input; ticks > 0; --ticks) {
            pointer.frame = view.clip.size();
            input = given;
            input.menu.pointer = pointer;
            input = controls.apply(input, world, can_rewind);
            world.step(input.play);
            pointer.pressed = false;
            for (Finger& finger : pointer.fingers) finger.landed = false;
        }
        return input;
    }

    PlayerInput hands() { return step().play.seats[0]; }
    Vec2 ship() const { return world.flagship(0)->position; }

    bool drawn() {
        list.reset();
        controls.draw({.renderer = renderer, .list = list, .view = view});
        return !list.in_order().empty();
    }

    TexturePool::Scope textures = pool.open_scope();
    TouchControls controls{{{content}, audio, devices}, textures};
    World world{content.gameplay.definitions, {}};
    Pointer pointer;
    bool can_rewind = false;
};

}  // namespace

TEST_CASE_FIXTURE(Glass, "a drag moves the ship as far as the finger went, no faster than it can fly, and fires") {
    const float speed = world.flagship(0)->hull().speed;
    const Vec2 start = ship();
    land(0, {700, 300});
    CHECK(hands() == PlayerInput{.buttons = static_cast<std::uint8_t>(Button::fire)});

    slide(0, {-90, -50});
    step();
    CHECK(distance(ship(), start) == about(speed));
    step(60);
    CHECK(distance(ship(), start + Vec2{-90, -50}) < speed / 4);
    CHECK(hands().throttle == 0);

    slide(0, {100, 0});
    lift(0);
    CHECK(hands() == PlayerInput{});
}

TEST_CASE_FIXTURE(Glass, "a drag past the edge is not owed back") {
    land(0, {700, 300});
    slide(0, {-900, 0});
    step(90);
    const float edge = ship().x;
    slide(0, {20, 0});
    step(10);
    CHECK(ship().x == about(edge + 20, 0.05));
}

TEST_CASE_FIXTURE(Glass, "in Classic a drag steps from cell to cell, and comes to rest") {
    start({.mode = "classic"});
    const Vec2 start = ship();
    const float cell = world.flagship(0)->hull().speed;
    land(0, {700, 300});
    slide(0, {cell * 1.4f, 0});
    step(30);
    for (int i = 0; i < 3; ++i) {
        step(6);
        CHECK(ship() == start + Vec2{cell, 0});
    }
    CHECK(tap("leave").menu.pause);
}

TEST_CASE_FIXTURE(Glass, "in every form, a second finger works the buttons while the first flies") {
    for (const Vec2 window : {Vec2{160, 90}, {100, 90}, {54, 84}}) {
        view = fit_layout(window);
        land(0, {700, 300});
        step();
        const PlayerInput turning = tap("turn").play.seats[0];
        CHECK(turning.holds(Button::turn));
        CHECK(turning.holds(Button::fire));
        CHECK(tap("sacrifice").play.seats[0].holds(Button::sacrifice));
        CHECK(tap("pause").menu.pause);

        tap("focus");
        CHECK(hands().holds(Button::focus));
        tap("focus");
        CHECK_FALSE(hands().holds(Button::focus));

        for (const bool on : {false, true}) {
            can_rewind = on;
            step();
            CHECK(tap("rewind").menu.rewind_held == on);
        }
    }
}

TEST_CASE_FIXTURE(Glass, "the buttons are there only from a touch until a key is pressed") {
    step();
    CHECK_FALSE(drawn());
    CHECK_FALSE(tap("sacrifice").play.seats[0].holds(Button::sacrifice));
    pool.finish();
    CHECK(drawn());
    tap("focus");
    CHECK(step(1, {.menu = {.any = true}}).play == Input{});
    CHECK_FALSE(drawn());
}

TEST_CASE_FIXTURE(Glass, "a second player's keys leave the first one's buttons where they are") {
    start({.players = 2});
    tap("turn");
    TickInput keys{.menu = {.any = true}};
    keys.play.seats[1].steer({1, 0});
    CHECK(step(1, keys).play == keys.play);
    CHECK(tap("turn").play.seats[0].holds(Button::turn));
}

TEST_CASE_FIXTURE(Glass, "the mouse turns with its right button, and sacrifices with its middle one") {
    pointer.right_held = true;
    CHECK(hands().buttons == static_cast<std::uint8_t>(Button::turn));
    pointer = {.middle_held = true};
    CHECK(hands().buttons == static_cast<std::uint8_t>(Button::sacrifice));
}

TEST_CASE_FIXTURE(Glass, "a brief touch turns the ship that is marked, and a drag does not") {
    pointer.touch = true;
    const auto turns_after = [this](int ticks, Vec2 way) {
        land(0, {700, 300});
        step();
        slide(0, way);
        step(ticks);
        lift(0);
        world.fleets[0].marked = world.flagship(0)->id();
        return hands().holds(Button::turn);
    };
    CHECK(turns_after(5, {2, 0}));
    CHECK_FALSE(turns_after(5, {40, 0}));
    CHECK_FALSE(turns_after(30, {}));
}

TEST_CASE_FIXTURE(Glass, "a continue is taken or refused by its buttons, and not by a thumb that was flying") {
    land(0, {700, 600});
    world.offer.start(world.rules().flagship.continue_within);
    step(20);
    tap("give-up");
    step(60);
    land(1, box_of("touch", "give-up").centre());
    step();
    slide(1, {0, -40});
    step();
    lift(1);
    step(2);
    REQUIRE(world.offer.running());

    SUBCASE("taken") {
        tap("go-on");
        step();
        CHECK(world.stats.continues == 1);
    }
    SUBCASE("refused") {
        tap("give-up");
        step();
        CHECK(world.result == Result::lost);
        step();
        CHECK_FALSE(tap("pause").menu.pause);
    }
}
