// The lessons of the tutorial.
#include <doctest/doctest.h>

#include "support/arena.hpp"
#include "support/tutorial_bot.hpp"

namespace turncoat {
namespace {

World sea_trials() {
    return {rule_set(), {.mode = "tutorial", .difficulty = "easy"}};
}

}  // namespace

TEST_CASE("a pupil who does as each card says passes every lesson in under two minutes" * doctest::test_suite("slow")) {
    World world = World(shipped(), {.mode = "tutorial", .difficulty = "easy"});
    std::vector<std::string> passed;
    while (world.result == Result::running && world.tick() < std::int64_t{120} * ticks_per_second) {
        world.step({{tutorial_bot(world)}});
        const Lesson* lesson = world.stage.tutorial().lesson();
        const bool done = lesson != nullptr && world.stage.tutorial().done() == lesson->count;
        if (done && std::ranges::count(passed, lesson->name) == 0) passed.push_back(lesson->name);
    }
    CHECK(passed == std::vector<std::string>{"move", "fire", "graze", "turn", "promote", "focus", "squadron", "flag",
                                             "chain", "sacrifice", "cash"});
    CHECK(world.result == Result::cleared);
}

TEST_CASE("a lesson waits and sends its ships again, but nobody is stuck in it and nobody loses") {
    World world = sea_trials();
    int waves_of_targets = 0;
    bool sky_empty = true;
    for (int tick = 0; tick < 300 * ticks_per_second && world.result == Result::running; ++tick) {
        world.step({});
        const Lesson* lesson = world.stage.tutorial().lesson();
        if (lesson == nullptr) continue;
        const bool empty = world.objects.all<Enemy>().empty();
        if (std::exchange(sky_empty, empty) && !empty && lesson->name == "fire") ++waves_of_targets;
        if (lesson->goal != LessonGoal::grazes) REQUIRE(world.stage.tutorial().done() < lesson->count);
    }
    CHECK(waves_of_targets > 1);
    CHECK(world.result == Result::cleared);
}

TEST_CASE("a lesson can be skipped, and none after it needs what that one would have given" *
          doctest::test_suite("slow")) {
    const std::size_t lessons = World(shipped(), {.mode = "tutorial"}).stage.plan().lessons.size();
    for (std::size_t kept = 0; kept < lessons; ++kept) {
        World world(shipped(), {.mode = "tutorial", .difficulty = "easy"});
        const Tutorial& tutorial = world.stage.tutorial();
        while (tutorial.number() < kept) {
            Input input;
            if (world.tick() % 2 == 0) input.seats[0].hold(Button::skip);
            world.step(input);
        }
        CHECK(world.tick() < static_cast<std::int64_t>(kept + 1) * 2 * ticks_per_second);
        do {
            world.step({{tutorial_bot(world)}});
        } while (tutorial.teaching() || tutorial.lesson() == nullptr);
        INFO(tutorial.lesson()->name);
        CHECK(tutorial.done() == tutorial.lesson()->count);
    }
}

TEST_CASE("the lesson of the cash-in leaves a safe lane down the middle, and gives the chain back for a second try") {
    Arena arena({.mode = "tutorial", .definitions = shipped()});
    const Tutorial& tutorial = arena.world.stage.tutorial();
    while (tutorial.lesson() == nullptr || tutorial.lesson()->goal != LessonGoal::cash_ins)
        arena.press(Button::skip).run(2);
    arena.run(10 * ticks_per_second).press(Button::sacrifice).run(1);
    CHECK(arena.world.chain.level == 4);
    CHECK(arena.run(3 * ticks_per_second).world.chain.level == 8);
    CHECK(arena.run(10 * ticks_per_second).world.stats.deaths == 0);
}

TEST_CASE("lives that are lost in a lesson are given back") {
    Arena arena({.mode = "tutorial"});
    for (int i = 0; i < 4; ++i) {
        arena.run_until([&] { return arena.fleet().vulnerable(); });
        arena.lose_life();
    }
    arena.run_until([&] { return arena.fleet().life == FlagshipStatus::flying; });
    CHECK(arena.world.stats.deaths == 4);
    CHECK(arena.fleet().lives == 3);
}

}  // namespace turncoat
