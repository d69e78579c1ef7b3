// The machine as a container of scripts. The language's rules are tested from XML, in tests/content.
#include "pattern/bullet_vm.hpp"

#include <sstream>

#include "pattern/trace.hpp"
#include "support/printers.hpp"

using namespace turncoat;
using namespace turncoat::pattern;

namespace {

Instruction with(Op op, std::string_view value) {
    return {.op = op, .value = Expression::parse(value, {})};
}

// Every other tick, for ever, a shot in a random direction that speeds up and then vanishes.
Program fountain(std::string_view final_speed = "$1 * 4") {
    return {"fountain.xml",
            {with(Op::shot_direction, "$rand * 360"),
             {.op = Op::fire, .target = 6},
             with(Op::wait, "2"),
             with(Op::param, "$rand"),
             {.op = Op::call, .target = 0},
             {.op = Op::end_routine},
             with(Op::term, "6"),
             with(Op::change_speed, final_speed),
             with(Op::repeat, "3"),
             with(Op::wait, "3"),
             {.op = Op::end_repeat, .target = 9},
             {.op = Op::vanish},
             {.op = Op::end_routine}},
            {0}};
}

Program volley(std::string_view shots, bool scripted) {
    return {"volley.xml",
            {with(Op::repeat, shots),
             {.op = Op::fire, .target = scripted ? 3 : nowhere, .line = 4},
             {.op = Op::end_repeat, .target = 1},
             {.op = Op::end_routine}},
            {0}};
}

std::uint64_t hash_of(const BulletVm& machine) {
    Hasher hasher;
    hasher.add(machine);
    return hasher.value();
}

struct FakeHost {
    BulletVm machine;
    Random random{5};
    std::vector<ScriptId> scripts;

    explicit FakeHost(const Program& program) : scripts{machine.start(program)} {}

    /// Returns a hash of every velocity on the way.
    std::uint64_t run(int ticks) {
        Hasher seen;
        for (int tick = 0; tick < ticks; ++tick) {
            std::vector<Shot> fired;
            std::vector<ScriptId> alive;
            for (const ScriptId script : scripts) {
                const ScriptResult outcome = machine.step(script, {.random = &random}, fired);
                seen.add(outcome.velocity);
                outcome.finished ? machine.release(script) : alive.push_back(script);
            }
            for (const Shot& shot : fired) alive.push_back(shot.script);
            scripts = alive;
        }
        return seen.value();
    }
};

}  // namespace

TEST_CASE("a copy of the machine carries on exactly as the original does") {
    const Program program = fountain();
    FakeHost host(program);
    host.run(25);
    FakeHost snapshot = host;

    const std::uint64_t seen = host.run(40);
    CHECK(hash_of(snapshot.machine) != hash_of(host.machine));
    CHECK(snapshot.run(40) == seen);
    CHECK(hash_of(snapshot.machine) == hash_of(host.machine));
}

TEST_CASE("the hash follows a program's code, and not its address or the room reserved") {
    const Program program = fountain();
    const Program same = fountain();
    const Program faster = fountain("$1 * 5");
    FakeHost host(program);
    FakeHost roomy(same);
    roomy.machine.reserve(1000);
    CHECK(hash_of(host.machine) != hash_of(FakeHost(faster).machine));

    host.run(30);
    roomy.run(30);
    CHECK(hash_of(host.machine) == hash_of(roomy.machine));
}

TEST_CASE("a pattern that loops by calling itself last runs for ever in the same few slots") {
    const Program program = fountain();
    FakeHost host(program);
    host.run(limits::call_depth * 3);

    CHECK(host.machine.running() == 6);
    for (const ScriptId script : host.scripts) CHECK(static_cast<int>(script) <= 7);
}

TEST_CASE("a script's clock stands still while it is not stepped") {
    const Program program("late.xml", {with(Op::wait, "2"), {.op = Op::fire}, {.op = Op::end_routine}}, {0});
    BulletVm machine;
    const ScriptId busy = machine.start(program);
    const ScriptId held = machine.start(program);
    std::vector<Shot> fired;
    machine.step(held, {}, fired);
    for (int i = 0; i < 10; ++i) machine.step(busy, {}, fired);
    REQUIRE(fired.size() == 1);

    machine.step(held, {}, fired);
    CHECK(fired.size() == 1);
    machine.step(held, {}, fired);
    CHECK(fired.size() == 2);
}

TEST_CASE("an empty program finishes at once, and counts until it is released") {
    const Program program;
    BulletVm machine;
    std::vector<Shot> fired;
    const ScriptId script = machine.start(program);
    CHECK(script != ScriptId::none);
    CHECK(machine.step(script, {}, fired).finished);
    CHECK(machine.step(script, {}, fired).finished);
    CHECK(machine.running() == 1);
    machine.release(script);
    CHECK(machine.running() == 0);
}

TEST_CASE("a stopped script gives back the room that its calls and repeats took") {
    const Program program("deep.xml",
                          {with(Op::repeat, "2"),
                           {.op = Op::call, .target = 0},
                           {.op = Op::end_repeat, .target = 1},
                           {.op = Op::end_routine}},
                          {0});
    BulletVm machine;
    std::vector<Shot> fired;
    std::string last_reason;
    for (std::size_t blocks = 0; blocks <= limits::open_blocks * 2; blocks += limits::call_depth) {
        const ScriptId script = machine.start(program);
        machine.step(script, {}, fired);
        last_reason = machine.explain_runaway(script).what();
        machine.release(script);
    }
    CHECK(last_reason.find("nest more than 1000 deep") != std::string::npos);
}

TEST_CASE("scripts that each nest deeply are stopped before they use up memory between them") {
    const Program program(
        "burrow.xml", {with(Op::wait, "1"), {.op = Op::call, .target = 0}, {.op = Op::vanish}, {.op = Op::end_routine}},
        {0});
    BulletVm machine;
    std::vector<Shot> fired;
    const auto survives = [&](ScriptId script) {
        for (int tick = 0; tick < 800; ++tick) machine.step(script, {}, fired);
        return !machine.step(script, {}, fired).runaway;
    };
    std::size_t survivors = 0;
    while (survivors < 600 && survives(machine.start(program))) ++survivors;
    CHECK(survivors == limits::open_blocks / 800);
}

TEST_CASE("a script that makes too many others is stopped, and its last shots are taken back") {
    const Program program = volley("200000", true);
    BulletVm machine;
    const ScriptId script = machine.start(program);
    std::vector<Shot> fired(3);

    const ScriptResult outcome = machine.step(script, {}, fired);
    REQUIRE(outcome.runaway);
    CHECK(outcome.finished);
    CHECK(fired.size() == 3);
    CHECK(machine.running() == 1);
    CHECK(std::string(machine.explain_runaway(script).what()) ==
          "volley.xml:4: runaway pattern: more than 100000 bullets with actions at once");
}

TEST_CASE("scripts that share a budget are stopped once they have spent it between them") {
    const Program program = volley("30", false);
    BulletVm machine;
    std::vector<Shot> fired;
    int budget = 100;
    CHECK_FALSE(machine.step(machine.start(program), {.shared_steps = &budget}, fired).runaway);
    CHECK(machine.step(machine.start(program), {.shared_steps = &budget}, fired).runaway);
    CHECK(fired.size() == 30);
}

TEST_CASE("a trace gives up at 50000 bullets and names the one that fired") {
    std::ostringstream out;
    CHECK_NOTHROW(trace(volley("50000", false), {.ticks = 1}, out));
    CHECK_THROWS_WITH_AS(trace(volley("50001", false), {}, out), "volley.xml:4: more than 50000 live bullets", Error);
}
