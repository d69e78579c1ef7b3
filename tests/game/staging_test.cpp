// What stages a fight: the entrance, the truce, the declaration, the boss's stops, and its copies of your fleet.
#include <set>

#include "game/rules/turning.hpp"
#include "game/staged_boss.hpp"

namespace turncoat {
namespace {

struct Mirrored : StagedFight {
    static ArenaOptions rules() {
        Archive files = staged_files();
        files["ships/copyist.toml"] = R"(version = 1
speed = 8
station = 70
hitbox = { radius = 30 }
hostile = { sprite = "none.svg", controller = "patrol" }
[[attack]]
name = "review"
health = 100
copies = 100
screen = true
recruits = ["wasp"]
weapon = { pattern = "patterns/wasp.xml", bullet = "orb", first_volley = 9000 }
[[attack]]
name = "mutiny"
health = 100
copies = 100
screen = true
mutiny = true
recruits = ["wasp"]
weapon = { pattern = "patterns/wasp.xml", bullet = "orb", first_volley = 9000 }
)";
        return {.definitions = chain_rules(files)};
    }

    Mirrored() : StagedFight(rules()) {
        ally("lancer:ace");
        fleet().safe.start(9000);
        summon("copyist");
        run(100);
    }

    std::vector<Id> copies() {
        std::vector<Id> found;
        world.objects.for_each<Enemy>([&](const Enemy& enemy) {
            if (is_copy(enemy)) found.push_back(enemy.id());
        });
        return found;
    }

    void beat_copies() {
        for (const int wait : {world.rules().turning.flag_lasts, 1}) {
            for (const Id copy : copies()) hurt_enemy(world, ship(copy), 10'000, 0);
            run(wait);
        }
    }
};

}  // namespace

TEST_CASE_FIXTURE(StagedFight, "a boss makes its entrance, declares its attack, and goes from stop to stop") {
    boss = launch("galleon", {240, -80});
    CHECK(position(boss) == Vec2{600, 400});
    run(30);
    CHECK(ship(boss).pose.scale.x < 1);
    run(30);
    CHECK(position(boss) == Vec2{240, 150});
    CHECK(ship(boss).pose.scale.x == 1);
    CHECK(count(EventKind::attack_declared) == 1);
    CHECK(run_until([&] { return attack_under_way(world) != nullptr; }) == 40);
    CHECK(run(140).position(boss) == Vec2{160, 150});
    CHECK(run(200).position(boss) == Vec2{320, 190});
}

TEST_CASE_FIXTURE(StagedFight, "a boss's truce clears the sky, and nobody fires until it attacks") {
    const Id wasp = launch("wasp", {100, 100});
    const Id boat = launch("skiff", {300, 100});
    hostile_bullet({50, 50});
    boss = launch("galleon", {240, -80});
    run(1);
    CHECK(world.hostile_bullets == 0);
    CHECK(gone(boat));
    run(60);
    CHECK(position(wasp).y < 60);
    CHECK(position(wasp).x < 50);
    CHECK(world.stats.kills == 0);

    const Id late = launch("wasp", {100, 20}, {.speed = 0.05f});
    component<Weapon>(late).reload = {};
    CHECK(run(30).world.hostile_bullets == 0);
    CHECK(run(15).world.hostile_bullets > 0);
}

TEST_CASE_FIXTURE(StagedFight, "a ship that was turned earlier in the same tick is not sent away with the rest") {
    summon();
    const Id recruit = launch("skiff", {100, 300});
    turn(world, ship(recruit), 0);
    hurt_enemy(world, ship(boss), 1000, 0);
    run(200);
    CHECK(roster() == "skiff");
}

TEST_CASE("nobody fires during a stage's opening truce") {
    const std::shared_ptr<Definitions> rules = editable_definitions();
    rules->stages.back().truce = 200;
    Arena arena({.definitions = rules});
    arena.launch("wasp", {100, 20}, {.speed = 0.05f});
    CHECK(arena.run(200).world.hostile_bullets == 0);
    CHECK(arena.run(100).world.hostile_bullets > 0);
}

TEST_CASE_FIXTURE(
    Mirrored, "a screen of copies is in sight, is stubborn and sturdier for rank, and shields its boss to the last") {
    REQUIRE(copies().size() == FleetCopier::fewest);
    for (const Id copy : copies()) {
        CHECK(on_screen(ship(copy)));
        CHECK_FALSE(eligible(ship(copy)));
    }
    CHECK(ship(copies()[0]).hull().name == "lancer");
    CHECK(component<Health>(copies()[0]).full == 2 * component<Health>(copies()[1]).full);
    beat();
    CHECK(component<Boss>(boss).attack == 0);
    beat_copies();
    beat();
    CHECK(component<Boss>(boss).attack == 1);
    CHECK(count(EventKind::defected) == 0);
}

TEST_CASE_FIXTURE(Mirrored, "in a mutiny each copy that is beaten comes over, fills no slot, and fires on the boss") {
    beat_copies();
    beat();
    await_attack();
    run(100);
    const std::vector<Id> mutineers = copies();
    REQUIRE(mutineers.size() == FleetCopier::fewest);
    beat_copies();
    run(200);
    std::set<std::pair<float, int>> posts;
    for (const Id id : mutineers) posts.emplace(position(id).x, component<ConsortController>(id).post);
    CHECK(posts.size() == mutineers.size());
    CHECK(roster() == "lancer:ace");

    // From the corner only a shot that is aimed can reach it.
    place_flagship({20, 620});
    hold(Button::fire).run_until([&] { return count(EventKind::attack_cleared) == 2; }, 600);
}

}  // namespace turncoat
