// When commands run: threads, waits, repeats, references, params, the order of $rand, and the limits.
#include "content/bulletml_range.hpp"

using namespace turncoat;
using namespace turncoat::range;

namespace {

// The number that `run` draws for the nth $rand, from 1.
float draw(int nth) {
    Random random;
    for (int i = 1; i < nth; ++i) random.unit();
    return static_cast<float>(random.unit());
}

}  // namespace

TEST_CASE("every action whose label starts with top is a thread, in the file's order") {
    const Xml nested = labelled("action", "other", labelled("action", "topmost", show("2")));
    const Xml file =
        top(show("1") + delay("1") + show("4")) + nested + labelled("action", "Top", show("9")) + top(show("3"));
    CHECK(run(file).shots == "0:0@1 0:0@2 0:0@3 1:0@4");
    CHECK(run(labelled("action", "other", show("1")), 1).last.finished);
}

TEST_CASE("a wait drops its fraction, and fractions never add up") {
    CHECK(run(top(delay("2.9") + show("1"))).shots == "2:0@1");
    CHECK(run(top(delay("0.9") + delay("0.9") + delay("-5") + show("1") + delay("1") + show("2"))).shots ==
          "0:0@1 1:0@2");
}

TEST_CASE("a script is not finished until its last wait is over") {
    CHECK_FALSE(run(top(show("1") + delay("3")), 3).last.finished);
    CHECK(run(top(show("1") + delay("3")), 4).last.finished);
}

TEST_CASE("a nested action blocks its parent and costs no time of its own") {
    CHECK(run(top(action(show("1") + delay("2")) + action("") + show("2"))).shots == "0:0@1 2:0@2");
}

TEST_CASE("a repeat truncates its count and runs at least once") {
    CHECK(run(top(repeat("2.9", show("1") + delay("2")))).shots == "0:0@1 2:0@1");
    CHECK(run(top(repeat("(0.1 + 0.7) * 10", fire()))).fired.size() == 7);
    CHECK(run(top(repeat("0", fire()) + repeat("-3", fire()))).fired.size() == 2);
    CHECK(run(top(repeat("3", repeat("4", fire())))).fired.size() == 12);
}

TEST_CASE("what follows the action in a repeat is repeated too") {
    const Xml loop = element("repeat", element("times", "2") + action(show("1")) + show("2"));
    CHECK(run(top(loop)).shots == "0:0@1 0:0@2 0:0@1 0:0@2");
}

TEST_CASE("a bullet's actions run in turn, inline ones first, and no two in one tick") {
    const auto shots = [](const Xml& actions) {
        return run_shot(top(fire("", actions)) + labelled("action", "shared", show("9"))).shots;
    };
    CHECK(shots(labelled("actionRef", "shared") + action(show("1")) + action(show("2"))) == "0:0@1 1:0@2 2:0@9");

    SUBCASE("the pause comes out of the next wait") {
        CHECK(shots(action(show("1")) + action(delay("3") + show("2"))) == "0:0@1 3:0@2");
    }
    SUBCASE("a last wait serves as the pause") {
        CHECK(shots(action(delay("3")) + action(show("2"))) == "3:0@2");
    }
    SUBCASE("a change that starts late catches up") {
        const Xml actions = action("") + action(change_speed("", "5", "4"));
        CHECK(run_shot(top(fire("", actions)), 4).moves == "135@1 135@1 135@3 135@4");
    }
}

TEST_CASE("a vanishing script still runs up to its next pause, and so do its other threads") {
    const Log log =
        run(top("<vanish/>" + show("1") + delay("1") + show("9")) + top(repeat("5", show("2") + delay("1"))));
    CHECK(log.shots == "0:0@1 0:0@2");
    CHECK(log.last.vanished);
    CHECK(log.last.finished);
}

TEST_CASE("a reference sees only its own params, and whatever is inline sees those around it") {
    const Xml inner = labelled("action", "inner", show("$1 + $2"));
    const Xml outer = labelled("action", "outer",
                               labelled("actionRef", "inner", param("$2 * 10")) + labelled("actionRef", "inner") +
                                   labelled("action", "inline", show("$1")) + show("$2"));
    const Xml call = labelled("actionRef", "outer", param("3") + param("$rank * 16"));
    CHECK(run(top(call) + outer + inner).shots == "0:0@41 0:0@2 0:0@3 0:0@4");
}

TEST_CASE("params pass through a fireRef and a bulletRef into the bullet's actions") {
    const Xml file = top(labelled("fireRef", "gun", param("3"))) +
                     labelled("fire", "gun", speed("", "$1") + labelled("bulletRef", "shell", param("$1 * 2"))) +
                     labelled("bullet", "shell", action(show("$1")) + action(show("$1 + 1")));
    CHECK(run(file).shots == "0:135@3");
    CHECK(run_shot(file).shots == "0:0@6 1:0@7");
}

TEST_CASE("actions, fires and bullets have separate labels, and the last duplicate wins") {
    const Xml file = top(labelled("actionRef", "x")) + labelled("action", "x", show("9")) +
                     labelled("action", "holder", labelled("action", "x", labelled("fireRef", "x"))) +
                     labelled("fire", "x", labelled("bulletRef", "x")) + labelled("bullet", "x", speed("", "2"));
    CHECK(run(file).shots == "0:135@2");
}

TEST_CASE("a bullet can fire its own kind") {
    const Xml split = element("fire", labelled("bulletRef", "seed", param("$1 + 1")));
    const Log log = run_shot(top(split) + labelled("bullet", "seed", speed("", "$1") + action(delay("2") + split)));
    CHECK(log.shots == "2:135@3");
    CHECK(log.fired.at(0).script != pattern::ScriptId::none);
}

TEST_CASE("a shot draws for the fire's speed and direction, the params, then the bullet's speed and direction") {
    const Xml values = direction("absolute", "$rand * 100") + speed("", "$rand");
    const Xml own = direction("sequence", "$rand * 10 + $1") + speed("sequence", "$rand * 10");
    const Xml file = top(element("fire", labelled("bulletRef", "b", param("$rand * 50") + param("$rand")) + values)) +
                     labelled("bullet", "b", own);

    const Vec2 velocity = run(file).fired.at(0).velocity;
    CHECK(length(velocity) == about(draw(1) + draw(5) * 10));
    CHECK(bearing(velocity) == about(draw(2) * 100 + draw(3) * 50 + draw(6) * 10));
}

TEST_CASE("a change draws for its term before its goal, and accel for x before y") {
    CHECK(length(run(top(change_speed("", "$rand", "$rand")), 2).last.velocity) == about(draw(2)));
    CHECK(bearing(fly(change_direction("absolute", "$rand * 90", "$rand"), 2).last.velocity) == about(draw(2) * 90));

    const Xml push = top(accel(typed("vertical", "", "$rand") + typed("horizontal", "", "$rand"), "$rand"));
    CHECK(run(push, 2).last.velocity == Vec2{draw(2), draw(3)});
    CHECK(run(push, 2, "horizontal").last.velocity == Vec2{draw(2), -draw(3)});
}

TEST_CASE("a count is drawn once, and a param once for each call") {
    const Xml file = top(repeat("2 + $rand", labelled("actionRef", "pair", param("$rand")))) +
                     labelled("action", "pair", show("$1") + show("$1"));
    std::vector<float> speeds;
    for (const pattern::Shot& shot : run(file).fired) speeds.push_back(-shot.velocity.y);
    CHECK(speeds == std::vector{draw(2), draw(2), draw(3), draw(3)});
}

TEST_CASE("a bullet's actionRef draws its params in flight, and an ignored sequence value still draws") {
    const Xml file = top(fire(speed("sequence", "$rand"), labelled("actionRef", "a", param("$rand"))) + show("$rand")) +
                     labelled("action", "a", show("$1"));
    CHECK(run_shot(file).fired.at(0).velocity.y == -draw(3));
}

TEST_CASE("ten thousand shots fit in one tick, however roundabout their firing") {
    const Xml params = param("1") + param("2") + param("3") + param("4");
    const Xml values = direction("sequence", "1") + speed("", "$2");
    const Xml file = top(repeat("10000", labelled("actionRef", "a", params))) +
                     labelled("action", "a", labelled("fireRef", "f", params)) +
                     labelled("fire", "f", values + labelled("bulletRef", "b", params)) +
                     labelled("bullet", "b", values + action("<vanish/>"));
    CHECK(run(file, 1).fired.size() == 10'000);
}

TEST_CASE("a loop that never waits is stopped, and fires nothing") {
    for (const Xml& loop : {fire() + labelled("actionRef", "top"), repeat("1e9", repeat("1e9", ""))}) {
        const Log log = run(top(loop));
        CHECK(log.last.runaway);
        CHECK(log.fired.empty());
    }
}

TEST_CASE("an action can call itself for ever only from last place") {
    const Xml again = delay("1") + labelled("actionRef", "top");
    CHECK_FALSE(run(top(action(again)), 1100).last.finished);
    CHECK_FALSE(run(top(again + fire()), 900).last.runaway);
    CHECK(run(top(again + fire()), 1100).last.runaway);
}
