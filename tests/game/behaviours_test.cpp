// What sets hulls apart: perks, shields, carriers, thieves, and shots that do not fly straight.
#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/turning.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

/// One set of definitions serves every test here. "special" is a tender with only the trait that a test gives it.
template <class Change>
Arena with_special(Change&& change) {
    static const std::shared_ptr<Definitions> definitions = [] {
        std::shared_ptr<Definitions> made = editable_definitions();
        made->hulls.emplace_back();
        return made;
    }();
    HullKind& hull = definitions->hulls.back() = *find_named(definitions->hulls, "tender");
    hull.name = "special";
    change(hull, *definitions);
    return Arena({.definitions = definitions});
}

using Amounts = std::vector<std::pair<Stat, float>>;

RankedPerks perks_that_add(const Amounts& amounts) {
    Perks perks;
    for (const auto& [stat, amount] : amounts) (stat >= Stat::reach ? perks.shared : perks.own)[stat].add = amount;
    return {{perks, perks, perks}};
}

Arena with_perks(const Amounts& amounts) {
    const RankedPerks perks = perks_that_add(amounts);
    return with_special([&](HullKind& hull, Definitions& all) {
        hull.behaviours.definitions = {perks};
        all.shared_stats.set();
    });
}

Arena with_thief() {
    return with_special([](HullKind& hull, const Definitions& /*all*/) {
        hull.behaviours.definitions = {StealBeamDef{.first = 10, .every = 3000, .width = 40},
                                       perks_that_add({{Stat::ward, 70}})};
    });
}

Arena with_carrier() {
    return with_special([](HullKind& hull, const Definitions& all) {
        hull.behaviours.definitions = {
            CarrierDef{find_named(all.hulls, "wasp"), 5, 20, 50, {{{.at = {0, 0}}, {.at = {400, 0}}}}}};
    });
}

void fire(Arena& arena, std::string_view kind, Vec2 from, Vec2 velocity) {
    arena.launch(kind, from, {.side = Side::friendly, .velocity = velocity, .damage = 10});
}

int damage_to(Arena& arena, Id enemy) {
    return arena.component<Health>(enemy).full - arena.component<Health>(enemy).points;
}

}  // namespace

TEST_CASE("a shield stops bullets from afar, and armour spares its pips") {
    Arena arena = with_perks({{Stat::shield, 30}, {Stat::armour, 2}});
    const Id shield = arena.recruit("special", {80, 0});
    for (const int pips : {6, 6, 5}) {
        arena.hostile_bullet(arena.position(shield) + Vec2{28, 0});
        CHECK(arena.run(1).world.hostile_bullets == 0);
        CHECK(arena.component<Ally>(shield).pips == pips);
    }
}

TEST_CASE("an orbiting ally goes round the flagship") {
    Arena arena = with_perks({{Stat::orbit, 3}});
    const Id guard = arena.recruit("special", {40, 0});
    CHECK(within(arena.run(61).position(guard), arena.beside({-40, 0}), 3));
}

TEST_CASE("a magnet fetches a pickup that the flagship could not") {
    Arena arena = with_perks({{Stat::magnet, 200}});
    arena.launch("medal", arena.beside({190, -100}));
    CHECK(arena.run(40).count(EventKind::medal) == 0);
    arena.recruit("special", {100, 0});
    CHECK(arena.run(60).count(EventKind::medal) == 1);
}

TEST_CASE("perks change reach, charge, multiplier and heat only while their ship serves") {
    Arena arena =
        with_perks({{Stat::reach, 60}, {Stat::charge_per_second, 6}, {Stat::multiplier, 2}, {Stat::cools, 1}});
    const Id far = arena.spawn("wasp", arena.beside({0, -220}));
    CHECK(arena.run(1).fleet().marked == Id::none);

    const Id ally = arena.recruit("special");
    CHECK(arena.run(60).fleet().marked == far);
    CHECK(arena.fleet().charge == about(39, 0.01));
    CHECK(multiplier(arena.world) == 4);
    CHECK(arena.world.heat == 0);

    lose_ally(arena.world, arena.ship(ally));
    CHECK(arena.run(1).fleet().marked == Id::none);
    CHECK(multiplier(arena.world) == 1);
}

TEST_CASE("a mender gives pips to the most damaged ally, up to its full number") {
    Arena arena = with_perks({{Stat::mends_every, 20}});
    arena.recruit("special");
    const Id hurt = arena.recruit("wasp", {-60, 0});
    arena.component<Ally>(hurt).pips = 3;
    CHECK(arena.run(30).component<Ally>(hurt).pips == 5);
    CHECK(arena.run(100).component<Ally>(hurt).pips == 6);
}

TEST_CASE("a pulse waits for a bullet to come near, spares lances, and has to recharge") {
    Arena arena = with_perks({{Stat::pulse, 80}, {Stat::pulse_every, 100}});
    const Vec2 place = arena.position(arena.recruit("special", {100, 0}));
    arena.hostile_bullet(place + Vec2{0, -70});
    arena.hostile_bullet(place + Vec2{0, 30}, {}, "lance");
    CHECK(arena.run(5).world.hostile_bullets == 2);
    arena.hostile_bullet(place + Vec2{30, 0});
    CHECK(arena.run(1).world.hostile_bullets == 1);
    arena.hostile_bullet(place + Vec2{30, 0});
    CHECK(arena.run(90).world.hostile_bullets == 2);
    CHECK(arena.run(20).world.hostile_bullets == 1);
}

TEST_CASE("a fireship is sacrificed first, and clears more") {
    Arena arena = with_perks({{Stat::blast, 100}});
    const Id hurt = arena.recruit("wasp", {-60, 0});
    arena.component<Ally>(hurt).pips = 1;
    const Id fireship = arena.recruit("special", {60, 0});
    arena.hostile_bullet(arena.beside({60, -230}));
    arena.press(Button::sacrifice).run(1);
    CHECK(arena.gone(fireship));
    CHECK_FALSE(arena.gone(hurt));
    CHECK(arena.world.hostile_bullets == 0);
}

TEST_CASE("a shield ship shelters its neighbours but not itself, and not once it is turned") {
    Arena arena = with_special(
        [](HullKind& hull, const Definitions& /*all*/) { hull.behaviours.definitions = {ShieldAuraDef{90}}; });
    const Id shield = arena.spawn("special", {200, 200});
    const Id near = arena.spawn("wasp", {280, 200});
    const Id far = arena.spawn("wasp", {100, 200});
    arena.shoot(near, 10).shoot(far, 10).shoot(shield, 10);
    CHECK(damage_to(arena, near) == 0);
    CHECK(damage_to(arena, far) == 10);
    CHECK(damage_to(arena, shield) == 10);

    turn(arena.world, arena.ship(shield), 0);
    CHECK(damage_to(arena.shoot(near, 10), near) == 10);
}

TEST_CASE("a carrier launches to each side in turn, and only its first three ships score") {
    Arena arena = with_carrier();
    const Id carrier = arena.spawn("special", {240, 100});
    arena.run(70);
    std::vector<bool> left;
    std::vector<bool> worthless;
    arena.world.objects.for_each<Enemy>([&](const Enemy& ship) {
        if (ship.id() == carrier) return;
        left.push_back(ship.position.x < 240);
        worthless.push_back(ship.worthless);
    });
    CHECK(left == std::vector{false, true, false, true});
    CHECK(worthless == std::vector{false, false, false, true});
}

TEST_CASE("a turned carrier fills the fleet, and then stops") {
    Arena arena = with_carrier();
    const Id carrier = arena.recruit("special");
    CHECK(filled_slots(arena.run(110).world) == 3);
    CHECK(filled_slots(arena.run(600).world) == 8);
    CHECK(arena.count(EventKind::ally_retired) == 0);
    CHECK(arena.is<Player>(carrier));
}

TEST_CASE("two carriers that are ready in the same tick do not both take the last slot") {
    Arena arena = with_carrier();
    arena.recruit_many(2, "special");
    arena.recruit_many(5);
    CHECK(filled_slots(arena.run(200).world) == 8);
}

TEST_CASE("a thief warns, and then steals the ally that stayed, which turns back for nothing however heavy") {
    Arena arena = with_thief();
    const Id ally = arena.recruit("bulwark", {0, -60});
    arena.spawn("special", {240, 100});
    arena.run_until([&] { return arena.count(EventKind::theft_warning) == 1; });
    CHECK(arena.run_until([&] { return arena.is<Enemy>(ally); }) > arena.world.difficulty().lance_warning);
    CHECK(arena.fleet().life == FlagshipStatus::flying);

    CHECK(damage_to(arena.run(5).shoot(ally, 500), ally) == 0);
    arena.run(100).place_flagship(arena.position(ally) + Vec2{0, 120});
    arena.fleet().charge = 0;
    arena.press(Button::turn).run(15);
    CHECK(arena.is<Player>(ally));
    CHECK(arena.fleet().charge >= 0);
}

TEST_CASE("a beam is dodged by moving the fleet aside, or warded off") {
    Arena arena = with_thief();
    const Id ally = arena.recruit("wasp", {0, -60});
    arena.spawn("special", {240, 100});
    SUBCASE("dodged") {
        arena.run(20).steer({1, 0}).run(10).let_go();
    }
    SUBCASE("warded") {
        arena.recruit("special", {45, -30});
    }
    arena.run(200);
    CHECK(arena.count(EventKind::theft_warning) == 1);
    CHECK(arena.is<Player>(ally));
}

TEST_CASE("a stolen ship that nobody fetches leaves") {
    Arena arena;
    const Id ally = arena.recruit("wasp");
    steal(arena.world, arena.ship(ally));
    disarm(arena.world, arena.ship(ally));
    CHECK(arena.run(arena.world.rules().theft.stays).is<Enemy>(ally));
    CHECK(arena.run(200).gone(ally));
}

TEST_CASE("a missile finds an enemy that a shot would miss, and a bomb hurts the neighbours of what it hits") {
    Arena arena;
    const Id enemy = arena.spawn("wasp", {340, 150});
    fire(arena, "ally-shot", {240, 450}, {0, -8});
    CHECK(damage_to(arena.run(60), enemy) == 0);
    fire(arena, "ally-missile", {240, 450}, {0, -8});
    CHECK(damage_to(arena.run(60), enemy) == 10);

    const Id beside = arena.spawn("wasp", {390, 150});
    fire(arena, "ally-bomb", {340, 200}, {0, -8});
    CHECK(damage_to(arena.run(10), enemy) == 20);
    CHECK(damage_to(arena, beside) == 10);
}

TEST_CASE("a prism bounces off one side and leaves by the other") {
    Arena arena;
    arena.hostile_bullet({470, 100}, {5, 0}, "prism");
    CHECK(arena.run(20).bullets(Bullet::Role::hostile).at(0).velocity() == Vec2{-5, 0});
    CHECK(arena.run(120).world.hostile_bullets == 0);
}

TEST_CASE("an attack gives its boss a behaviour for as long as it lasts") {
    const std::shared_ptr<Definitions> definitions = editable_definitions();
    HullKind& boss = definitions->hulls.emplace_back(hull_named("dreadnought"));
    boss.name = "special";
    boss.attacks.front().behaviours.definitions = {ShieldAuraDef{400}};
    Arena arena({.definitions = definitions});
    arena.fleet().safe.start(10'000);
    const Id id = arena.launch("special", {240, 150});
    arena.run_until([&] { return arena.component<Boss>(id).phase == Boss::Phase::attacking; });
    const Id wasp = arena.spawn("wasp", {60, 350});
    CHECK(sheltered(arena.world, arena.ship(wasp)));
    arena.component<Boss>(id).end_attack(arena.ship(id), arena.world, true);
    CHECK_FALSE(arena.ship(id).components.has<ShieldAura>());
}

TEST_CASE("how far a ship's animations have run changes no hash") {
    Arena plain;
    const Id ally = plain.recruit("wasp");
    const Id enemy = plain.spawn("bulwark", {240, 200});
    plain.shoot(enemy, 1);
    Arena hurried = plain;
    for (const Id id : {ally, enemy}) hurried.ship(id).appearance = {};
    for (int tick = 0; tick < 30; ++tick) REQUIRE(hurried.run(1).world.hash() == plain.run(1).world.hash());
}

}  // namespace turncoat
