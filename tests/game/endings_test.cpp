// Where a run's turned bosses lead: to a secret stage with their captains, and to one ending or another.
#include "game/rules/allies.hpp"
#include "game/staged_boss.hpp"

namespace turncoat {
namespace {

std::string stage_with(const std::string& properties, const std::string& objects) {
    return R"(<map width="30" height="50" tilewidth="16" tileheight="16"><properties>
        <property name="scroll" type="float" value="1"/>)" +
           properties + "</properties><objectgroup>" + objects + "</objectgroup></map>";
}

/// Two stages of one boss each, the first with a midboss before it, and then a secret one.
struct Voyage : StagedFight {
    static ArenaOptions rules() {
        const std::string boss = R"(<object type="galleon" x="240" y="20"><point/></object>)";
        Archive files = staged_files();
        files["ships/sloop.toml"] = files["ships/galleon.toml"];
        files["stages/one.tmx"] = stage_with("", R"(<object type="sloop" x="240" y="110"><point/></object>)" + boss);
        files["stages/two.tmx"] = stage_with("", boss);
        files["stages/beyond.tmx"] = stage_with(R"(<property name="secret" type="int" value="2"/>
            <property name="consorts" value="pinnace, wasp"/>)",
                                                boss);
        files["modes.toml"] = R"(version = 1
[voyage]
stages = ["one", "two", "beyond"]
flagships = ["kestrel"]
start = [240, 550]
endings = { mercy = 1 }
)";
        return {.mode = "voyage", .definitions = chain_rules(files)};
    }

    Voyage() : StagedFight(rules()) {}

    void meet(std::initializer_list<bool> turned) {
        for (const bool turns : turned) {
            await_attack();
            beat();
            if (turns) turn_boss();
            if (!turns) fire_on_boss(1);
            run_until([&] { return gone(boss); });
        }
        run(10);
    }

    std::string consorts() const {
        std::string names;
        world.objects.for_each<Player>([&](const Player& ship) {
            if (ship.components.has<ConsortController>()) names += ship.hull().name + " ";
        });
        return names;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Voyage, "with no stage boss turned a run has its mode's own ending, whatever became of the midboss") {
    meet({true, false, false});
    CHECK(world.result == Result::cleared);
    CHECK(world.stats.bosses_turned == 1);
    CHECK(ending_of(world) == "voyage");
    CHECK(world.mode().open_stages() == 2);
}

TEST_CASE_FIXTURE(Voyage, "with some turned it has a better one") {
    meet({false, true, false});
    CHECK(world.result == Result::cleared);
    CHECK(ending_of(world) == "mercy");
}

TEST_CASE_FIXTURE(Voyage, "a continue closes the way to a secret stage") {
    world.stats.continues = 1;
    meet({true, true, true});
    CHECK(world.result == Result::cleared);
    CHECK(ending_of(world) == "mercy");
}

TEST_CASE_FIXTURE(Voyage, "with all turned it goes on to the secret stage, and its consorts") {
    meet({true, true, true});
    REQUIRE(world.stage.number() == 3);
    // The pinnace is in the fleet already.
    CHECK(consorts() == "wasp ");
    meet({false});
    CHECK(world.result == Result::cleared);
    CHECK(ending_of(world) == "beyond");
}

TEST_CASE("a captain who has left the fleet comes back as a consort, and one whose surrender was refused does not") {
    for (const bool spared : {true, false}) {
        Voyage voyage;
        voyage.meet({spared, true});
        voyage.await_attack();
        voyage.beat();
        voyage.turn_boss();
        voyage.run(50);
        for_each_ally(voyage.world, 0, [&](const Ship& ally) { voyage.world.objects.release(ally.id()); });
        voyage.run(200);
        CHECK(voyage.consorts() == (spared ? "pinnace wasp " : "wasp "));
    }
}

}  // namespace turncoat
