// Bosses whose parts move, come back, make attacks of their own, or copy the fleet.
#include "game/rules/combat.hpp"
#include "game/rules/turning.hpp"
#include "object/tree.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

/// The corvette, changed, and standing still. Nothing can hurt the flagship.
class Duel : public Arena {
public:
    using Change = void (*)(HullKind&);

    explicit Duel(Change change) : Arena({.definitions = changed(change)}) { fleet().safe.start(100'000); }

    void begin() {
        boss = launch("special", {240, 150}, {.harmless = true});
        await_attack();
    }

    void await_attack() {
        run_until([&] { return state().phase == Boss::Phase::attacking; });
    }

    Boss& state() { return component<Boss>(boss); }
    Id part(Name name) const { return find_by_name(world.objects, name, boss); }

    std::vector<std::string> copies() {
        std::vector<std::string> hulls;
        for_each_child(world.objects, boss, [&](const auto& child) {
            if (!child.name) hulls.push_back(static_cast<const Ship&>(child).hull().name);
        });
        return hulls;
    }

    Id boss = Id::none;

private:
    static std::shared_ptr<const Definitions> changed(Change change) {
        const std::shared_ptr<Definitions> definitions = editable_definitions();
        HullKind& hull = definitions->hulls.emplace_back(*find_named(definitions->hulls, "corvette"));
        hull.name = "special";
        hull.movement = {};
        for (Attack& attack : hull.attacks) attack.movement = {};
        change(hull);
        return definitions;
    }
};

}  // namespace

TEST_CASE("an attack that a part makes is won by turning that part, and the boss moves on to the next station") {
    Duel duel([](HullKind& hull) {
        hull.attacks[0].part = "left-turret";
        hull.attacks[1].part = "right-turret";
        hull.attacks[1].movement.station = 250;
    });
    duel.begin();
    const Id car = duel.part("left-turret");
    CHECK_FALSE(duel.ship(duel.boss).components.has<Health>());
    CHECK_FALSE(duel.ship(duel.part("right-turret")).components.has<Health>());
    duel.shoot(car, 3000);
    CHECK(duel.state().health_left(duel.world) == about(0.5f));

    CHECK(duel.shoot(car, 3000).ship(car).flagged());
    turn(duel.world, duel.ship(car), 0);
    CHECK(duel.run(2).count(EventKind::attack_cleared) == 1);
    duel.await_attack();
    CHECK(duel.state().front == duel.part("right-turret"));
    CHECK(duel.run(100).position(duel.boss).y == 250);
    CHECK(duel.is<Player>(car));

    duel.run_until([&] { return duel.gone(duel.boss); }, 4000);
    CHECK(duel.count(EventKind::attack_ended) == 1);
}

TEST_CASE("a twin moves against the flagship, and its reflected part with it") {
    Duel duel([](HullKind& hull) {
        hull.attacks[0].movement.against = true;
        hull.parts[0].offset = {};
        hull.parts[0].motion.reflected = true;
    });
    duel.begin();
    duel.steer({1, 0}).run(20).let_go().run(1);
    CHECK(duel.position(duel.boss).x == about(150));
    CHECK(duel.position(duel.part("left-turret")).x == about(330));
}

TEST_CASE("a boss that hunts comes no nearer to a side than its margin") {
    Duel duel([](HullKind& hull) { hull.attacks[0].movement = {.hunts = 5, .margin = 150}; });
    duel.begin();
    duel.place_flagship({10, 600});
    CHECK(duel.run(60).position(duel.boss).x == about(150));
}

TEST_CASE("a part slides to and fro once in its period") {
    Duel duel([](HullKind& hull) { hull.parts[0].motion = {.slide = {0, 30}, .period = 40}; });
    duel.begin();
    std::vector<float> heights(40);
    for (float& height : heights) height = duel.run(1).ship(duel.part("left-turret")).offset.y;
    CHECK(std::ranges::min(heights) == about(18 - 30));
    CHECK(std::ranges::max(heights) == about(18 + 30));
}

TEST_CASE("a lost part is rebuilt, and stops scoring after three times") {
    Duel duel([](HullKind& hull) { hull.parts[0].rebuild = 50; });
    duel.begin();
    destroy(duel.world, duel.ship(duel.part("right-turret")), 0);
    for (const bool worthless : {false, false, false, true}) {
        destroy(duel.world, duel.ship(duel.part("left-turret")), 0);
        CHECK(duel.run_until([&] { return duel.part("left-turret") != Id::none; }) == 50);
        CHECK(duel.ship(duel.part("left-turret")).worthless == worthless);
    }
    CHECK(duel.part("right-turret") == Id::none);
}

TEST_CASE("a boss copies the fleet that met it, makes it up to four, and replaces the copies that are lost") {
    Duel duel([](HullKind& hull) { hull.attacks[0].copies = hull.attacks[1].copies = 500; });
    const Id ally = duel.recruit("mimic");
    duel.recruit("bulwark", {-60, 0});
    duel.begin();
    const std::vector<std::string> fleet{"mimic", "bulwark", "wasp", "wasp"};
    CHECK(duel.copies() == fleet);

    duel.world.objects.release(ally);
    const Ship& copy = *std::ranges::find(duel.run(80).world.objects.all<Enemy>(), "mimic",
                                          [](const Enemy& ship) { return ship.hull().name; });
    CHECK(copy.position.y > 250);
    destroy(duel.world, duel.ship(copy.id()), 0);
    duel.state().end_attack(duel.ship(duel.boss), duel.world, true);
    duel.await_attack();
    CHECK(std::ranges::is_permutation(duel.copies(), fleet));
}

}  // namespace turncoat
