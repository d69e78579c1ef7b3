#include "object/component_set.hpp"

#include <doctest/doctest.h>

#include <functional>
#include <string>

using namespace turncoat;

namespace {

struct Robot;

/// Logs "S" and its letter when it starts, its letter when it updates, and "D" and its letter when it draws.
template <char Letter>
struct Part : Component {
    static constexpr int id = Letter - 'a';

    void hash(Hasher& hasher) const { hasher.add(total); }
    static void start(Robot& /*robot*/, std::string& log) { log += {'S', Letter}; }
    void update(Robot& /*robot*/, std::string& log, int input) {
        if (then) then();
        log += Letter;
        total += input;
    }
    static void draw(std::string& out, const Robot& /*robot*/, int /*context*/) { out += {'D', Letter}; }

    std::function<void()> then;
    int total = 0;
};

using Legs = Part<'l'>;
using Arms = Part<'a'>;

struct Robot {
    bool alive() const { return powered; }
    std::string tick() {
        std::string log;
        parts.update(*this, log, 5);
        return log;
    }

    ComponentSet<Legs, Arms> parts;
    bool powered = true;
};

}  // namespace

TEST_CASE("components are added, fetched by type and removed") {
    Robot robot;
    CHECK(robot.parts.get<Arms>() == nullptr);
    robot.parts.add(Arms{.total = 1});
    robot.tick();
    CHECK(robot.parts.get<Arms>()->total == 6);
    CHECK_FALSE(robot.parts.has<Legs>());

    robot.parts.remove<Arms>();
    CHECK(robot.parts.get<Arms>() == nullptr);
    CHECK(robot.tick().empty());
}

TEST_CASE("a component starts once, and hooks run in the set's order") {
    Robot robot;
    robot.parts.add<Arms>();
    robot.parts.add<Legs>();
    CHECK(robot.tick() == "SllSaa");
    CHECK(robot.tick() == "la");

    robot.parts.add<Arms>();
    CHECK(robot.tick() == "lSaa");

    std::string drawn;
    robot.parts.remove<Legs>();
    robot.parts.draw(drawn, robot, 0);
    CHECK(drawn == "Da");
}

TEST_CASE("a component that removes itself finishes its update, and the next one still runs") {
    Robot robot;
    robot.parts.add(Legs{.then = [&] { robot.parts.remove<Legs>(); }});
    robot.parts.add<Arms>();
    CHECK(robot.tick() == "SllSaa");
    CHECK(robot.tick() == "a");
}

TEST_CASE("a component does not run after an earlier one removes it or ends their owner") {
    Robot robot;
    robot.parts.add<Arms>();
    SUBCASE("removed") {
        robot.parts.add(Legs{.then = [&] { robot.parts.remove<Arms>(); }});
    }
    SUBCASE("ended") {
        robot.parts.add(Legs{.then = [&] { robot.powered = false; }});
    }
    CHECK(robot.tick() == "Sll");
}

TEST_CASE("the hash goes by the components' ids, and not by the order in which they run") {
    const auto hash_of = [](auto set, int legs, int arms) {
        set.add(Legs{.total = legs});
        set.add(Arms{.total = arms});
        Hasher hasher;
        hasher.add(set);
        return hasher.value();
    };
    CHECK(hash_of(ComponentSet<Legs, Arms>(), 1, 2) == hash_of(ComponentSet<Arms, Legs>(), 1, 2));
    CHECK(hash_of(ComponentSet<Legs, Arms>(), 1, 2) != hash_of(ComponentSet<Legs, Arms>(), 2, 1));
}
