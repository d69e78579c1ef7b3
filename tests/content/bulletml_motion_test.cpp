// Where shots go and how fast, and how a bullet's motion changes in flight.
#include "content/bulletml_range.hpp"

using namespace turncoat;
using namespace turncoat::range;

TEST_CASE("a shot with no direction or speed is aimed, at speed 1") {
    CHECK(run(top(fire())).shots == "0:135@1");
    CHECK(run(top(fire(direction("", "10") + speed("", "3")))).shots == "0:145@3");
    CHECK(run(top(fire(direction("aim", "-200")))).shots == "0:295@1");
}

TEST_CASE("a relative shot starts from its parent, and an emitter faces down and stands still") {
    const Xml shot = fire(direction("relative", "20") + speed("relative", "1.5"));
    CHECK(run(top(shot)).shots == "0:200@1.5");
    CHECK(fly(shot, 1).shots == "0:110@3.5");
}

TEST_CASE("a negative speed flies backwards") {
    CHECK(run(top(show("-2"))).shots == "0:180@2");
}

TEST_CASE("a sequence builds on the last shot, and the first ignores its value") {
    const Xml next = fire(direction("sequence", "30") + speed("sequence", "2"));
    CHECK(run(top(next + next)).shots == "0:135@1 0:165@3");
    CHECK(run(top(show("5") + fire() + next)).shots == "0:0@5 0:135@1 0:165@3");

    SUBCASE("a bullet does not inherit the memory") {
        CHECK(fly(next, 1).shots == "0:135@1");
    }
    SUBCASE("top actions do not share it") {
        CHECK(run(top(show("5")) + top(next)).shots == "0:0@5 0:135@1");
    }
    SUBCASE("the goal of a change overwrites it, unless that is a sequence too") {
        const Xml goals = change_direction("absolute", "40", "9") + change_speed("", "7", "9");
        const Xml rates = change_direction("sequence", "40", "9") + change_speed("sequence", "7", "9");
        CHECK(run(top(show("5") + goals + next)).shots == "0:0@5 0:70@9");
        CHECK(run(top(show("5") + rates + next)).shots == "0:0@5 0:30@7");
    }
}

TEST_CASE("a bullet's own direction and speed override those of its fire") {
    const auto shot = [](std::string_view type) {
        return run(top(fire(direction("absolute", "50") + speed("", "4"), direction(type, "10") + speed(type, "2"))));
    };
    CHECK(shot("absolute").shots == "0:10@2");
    CHECK(shot("sequence").shots == "0:60@6");
    CHECK(shot("relative").shots == "0:190@2");
}

TEST_CASE("a change of speed is a straight line that starts next tick and outlives the script") {
    CHECK(fly(change_speed("", "8", "3.9"), 5).moves == "90@2 90@4 90@6 90@8 90@8");
    CHECK(fly(change_speed("relative", "2", "2"), 3).moves == "90@2 90@3 90@4");
    CHECK(fly(change_speed("", "8", "3") + fire(speed("relative", "0")), 1).shots == "0:135@2");
    CHECK_FALSE(fly(change_speed("", "8", "3"), 3).last.finished);
    CHECK(fly(change_speed("", "8", "3"), 4).last.finished);
}

TEST_CASE("a term of zero or less reaches its goal in one tick") {
    CHECK(fly(change_speed("", "8", "0"), 2).moves == "90@2 90@8");
    CHECK(fly(change_speed("", "8", "-4"), 2).moves == "90@2 90@8");
}

TEST_CASE("in a change, a sequence is a rate for each tick of the term") {
    CHECK(fly(change_speed("sequence", "0.5", "2"), 4).moves == "90@2 90@2.5 90@3 90@3");
    CHECK(fly(change_speed("sequence", "0.5", "0"), 2).moves == "90@2 90@2");
    CHECK(fly(change_speed("sequence", "0.5", "-2"), 2).moves == "90@2 90@1");
    CHECK(fly(change_direction("sequence", "200", "2"), 3).moves == "90@2 290@2 130@2");
}

TEST_CASE("a new change replaces the one under way, from where that had got to") {
    const Xml commands = change_speed("", "12", "10") + delay("2") + change_speed("", "2", "2");
    CHECK(fly(commands, 6).moves == "90@2 90@3 90@4 90@3 90@2 90@2");
}

TEST_CASE("of two top actions that change the speed, the later has the last word") {
    CHECK(run(top(change_speed("", "3", "3")) + top(change_speed("", "9", "1")), 3).moves == "0@0 180@9 180@2");
}

TEST_CASE("a bullet turns the short way, and aims if it is given no type") {
    CHECK(fly(change_direction("absolute", "350", "2"), 3).moves == "90@2 40@2 350@2");
    CHECK(fly(change_direction("relative", "270", "2"), 3).moves == "90@2 45@2 0@2");
    CHECK(fly(change_direction("relative", "360", "2"), 3).moves == "90@2 90@2 90@2");
    CHECK(fly(change_direction("", "5", "2"), 3).moves == "90@2 115@2 140@2");
}

TEST_CASE("an exact half turn goes against the sign of the gap, for which 360 is not 0") {
    const auto halfway_to = [](std::string_view goal) {
        const Xml turn = action(change_direction("absolute", goal, "2"));
        return describe(run_shot(top(fire(direction("absolute", "180"), turn)), 2).last.velocity);
    };
    CHECK(halfway_to("0") == "270@1");
    CHECK(halfway_to("-360") == "270@1");
    CHECK(halfway_to("360") == "90@1");
    CHECK(halfway_to("720") == "90@1");
}

TEST_CASE("after a long spin, a turn unwinds the long way") {
    const Xml commands =
        change_direction("sequence", "720", "1") + delay("1") + change_direction("absolute", "90", "4");
    CHECK(fly(commands, 6).moves == "90@2 90@2 0@2 270@2 180@2 90@2");
}

TEST_CASE("accel ramps an extra velocity, which stays and is not inherited") {
    const Xml first = accel(typed("horizontal", "", "4"), "2") + delay("2");
    const auto then = [&](std::string_view type) { return fly(first + accel(typed("horizontal", type, "1"), "2"), 6); };
    CHECK(then("absolute").moves == "90@2 90@4 90@6 90@4.5 90@3 90@3");
    CHECK(then("relative").moves == "90@2 90@4 90@6 90@6.5 90@7 90@7");
    CHECK(then("sequence").moves == "90@2 90@4 90@6 90@7 90@8 90@8");
    CHECK(fly(first + fire(direction("relative", "0") + speed("relative", "0")), 3).shots == "2:90@2");
}

TEST_CASE("accel leaves alone the axis that it omits") {
    const Xml commands = accel(typed("horizontal", "", "4"), "4") + accel(typed("vertical", "", "3"), "1");
    CHECK(fly(commands, 3).last.velocity == Vec2{4, 3});
}

TEST_CASE("a horizontal pattern's absolute directions and axes are turned a quarter") {
    const Xml shots = fire(direction("absolute", "0")) + fire(direction("sequence", "10")) +
                      fire(direction("relative", "0")) + fire(direction("aim", "0"));
    CHECK(run(top(shots), 1, "horizontal").shots == "0:270@1 0:280@1 0:180@1 0:135@1");
    CHECK(run(top(shots), 1, "vertical").shots == "0:0@1 0:10@1 0:180@1 0:135@1");

    const Xml turn = change_speed("", "1", "1") + change_direction("absolute", "$rank * 720", "1");
    CHECK(run(top(turn), 2, "horizontal").moves == "0@0 90@1");

    const Xml push = accel(typed("horizontal", "", "1") + typed("vertical", "", "2"), "1");
    CHECK(run(top(push), 2, "horizontal").last.velocity == Vec2{2, -1});
}

TEST_CASE("a value that is not finite counts as zero, and a huge one is capped") {
    CHECK(run(top(fire(direction("absolute", "0/0") + speed("relative", "2")))).shots == "0:0@2");
    CHECK(run(top(show("1/0") + show("1e300"))).shots == "0:0@0 0:0@1e+09");
    CHECK(run(top(delay("1/0") + repeat("0/0", show("1")) + delay("1e300") + show("2"))).shots == "0:0@1");

    const Xml surge =
        change_speed("sequence", "1e300", "-1e300") + accel(typed("vertical", "relative", "1e300"), "0/0");
    CHECK(fly(repeat("50", surge + delay("1")), 50).last.velocity == Vec2{-1e9f, 1e9f});
}
