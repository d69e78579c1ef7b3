// The stats, causes and effects that boons have.
#include <array>
#include <functional>
#include <span>
#include <tuple>

#include "game/rules/allies.hpp"
#include "game/rules/cash_in.hpp"
#include "game/rules/stats.hpp"
#include "game/small_expedition.hpp"

namespace turncoat {
namespace {

// It acts in the next tick, and then rests.
Trip with_effect(const std::string& effect, const std::string& more = "", int players = 1) {
    return skirmish_with("on_tick = { rest = 9999, effect = " + effect + " }\n" + more, players);
}

int harm_to(Trip& trip, Id enemy) {
    const Health& health = trip.component<Health>(enemy);
    return health.full - health.points;
}

std::vector<int> consort_posts(const Trip& trip) {
    std::vector<int> posts;
    trip.world.objects.for_each<Player>([&](const Player& ship) {
        if (const auto* consort = ship.components.get<ConsortController>()) posts.push_back(consort->post);
    });
    return posts;
}

// The flagship fires one volley at lancers in those places. Returns which of them it hurt.
std::string hurt_by_volley(const std::string& keys, std::initializer_list<Vec2> offsets) {
    Trip trip = with_effect(
        "'volley', weapon = { pattern = 'patterns/gnat-turned.xml', bullet = 'ally-shot', damage = 10 }", keys);
    std::vector<Id> enemies;
    for (const Vec2 offset : offsets) enemies.push_back(trip.spawn("lancer", trip.beside(offset)));
    trip.run(60);
    std::string harm;
    for (const Id enemy : enemies) harm += (harm.empty() ? "" : " ") + std::to_string(harm_to(trip, enemy));
    return harm;
}

}  // namespace

TEST_CASE("boon: 'to' says which ships a modifier reaches") {
    for (const auto& [to, expected] : {std::pair{"all", "1111"},
                                       {"flagship", "1000"},
                                       {"allies", "0111"},
                                       {"recruits", "0101"},
                                       {"ranked", "0010"},
                                       {"heavy", "0001"},
                                       {"red", "0100"}}) {
        Trip trip({.tables = "classes.red = { hulls = ['wasp'], two = {}, four = {} }",
                   .upgrades = "it = { ward = 1, to = '" + std::string(to) + "' }"});
        trip.take("it");
        std::string reached;
        for (const Id id : {trip.flagship(), trip.ally("wasp"), trip.ally("lancer:veteran"), trip.ally("bulwark")})
            reached += stat(trip.world, trip.ship(id), Stat::ward) == 1 ? '1' : '0';
        CHECK(reached == expected);
    }
}

TEST_CASE("boon: 'when' turns a modifier on and off") {
    Trip trip = skirmish_with(R"(also = [{ when = "focused", reach = 1 }, { when = "spread", reach = 2 },
  { when = "still", reach = 4 }, { when = "last_life", reach = 8 }, { when = "boss", reach = 16 }])");
    const auto gained = [&] { return turning_range(trip.run(1).world, 0) - 170; };
    CHECK(gained() == 2 + 4);
    trip.hold(Button::focus).steer({1, 0});
    CHECK(gained() == 1);
    trip.fleet().lives = 1;
    CHECK(gained() == 1 + 8);
    trip.launch("admiral", {240, -40});
    trip.run_until([&] { return trip.world.stage.held(); });
    CHECK(gained() == 1 + 8 + 16);
}

TEST_CASE("boon: 'when' holds a trigger back too") {
    Trip trip = with_effect("'reroll', amount = 1", "when = 'focused'");
    CHECK(trip.run(5).world.expedition()->rerolls == 0);
    CHECK(trip.hold(Button::focus).run(5).world.expedition()->rerolls == 1);
}

TEST_CASE("boon: 'per' counts a modifier so many times, and does not compound it") {
    for (const auto& [per, count] : {std::pair{"empty_slot", 4.0f}, {"ally", 3.0f}, {"hull", 2.0f}, {"chain", 5.0f}}) {
        Trip trip = skirmish_with("reach = { add = 10, times = 1.5 }\nper = '" + std::string(per) + "'");
        for (const char* ally : {"wasp", "wasp", "bulwark"}) trip.ally(ally);
        trip.world.chain.level = 6;
        CHECK(turning_range(trip.run(1).world, 0) == (170 + 10 * count) * (1 + count / 2));
    }
}

TEST_CASE("boon: a trigger counts its causes, and counts none while it rests") {
    Trip trip = skirmish_with("on_tick = { every = 10, rest = 21, effect = 'reroll', amount = 1 }");
    CHECK(trip.run_until([&] { return trip.state().rerolls == 1; }) == 10);
    CHECK(trip.run_until([&] { return trip.state().rerolls == 2; }) == 30);
    const auto place = static_cast<std::size_t>(trip.latest(EventKind::boon_acted).amount);
    CHECK(trip.state().held[place].boon->name == "it");
}

TEST_CASE("boon: a trigger acts once for the whole fleet, or once through each ship that it is for") {
    for (const auto& [to, times] : {std::pair{"all", 1}, {"allies", 3}, {"heavy", 1}, {"ranked", 0}}) {
        Trip trip = with_effect("'reroll', amount = 1", "to = '" + std::string(to) + "'");
        for (const char* ally : {"wasp", "lancer", "bulwark"}) trip.ally(ally);
        CHECK(trip.run(1).world.expedition()->rerolls == times);
    }
}

TEST_CASE("boon: a volley or a hit counts only for the ships that the boon is for") {
    Trip trip = skirmish_with(R"(to = "heavy"
on_volley = { effect = "reroll", amount = 1 }
on_hit = { effect = "reroll", amount = 10 })");
    const Id wasp = trip.ally("wasp");
    const Id bulwark = trip.ally("bulwark");
    CHECK(trip.run(60).press(Button::fire).run(1).world.expedition()->rerolls == 1);
    CHECK(trip.hit(wasp).world.expedition()->rerolls == 1);
    CHECK(trip.hit(bulwark).world.expedition()->rerolls == 11);
}

TEST_CASE("boon: each new cause sets off its trigger, and no other does") {
    const std::vector<std::pair<std::string, std::function<void(Trip&)>>> causes{
        {"kill", [](Trip& trip) { trip.shoot(trip.spawn("wasp", {100, 100}), 60); }},
        {"blast_kill",
         [](Trip& trip) {
             trip.spawn("wasp", trip.beside({0, -100}), {.worthless = true});
             trip.press(Button::sacrifice).run(1);
         }},
        {"loss",
         [](Trip& trip) {
             const Id ally = trip.world.objects.all<Player>()[1].id();
             trip.component<Ally>(ally).pips = 1;
             trip.hit(ally);
         }},
        {"medal",
         [](Trip& trip) {
             trip.launch("medal", trip.beside({}));
             trip.run(1);
         }},
        {"cash",
         [](Trip& trip) {
             trip.hostile_bullet(trip.beside({0, -100}));
             trip.press(Button::sacrifice).run(1);
         }},
        {"struck", [](Trip& trip) { trip.hit(trip.flagship()); }}};
    for (const auto& trigger : std::span(causes).subspan(1)) {
        Trip ready = skirmish_with("on_" + trigger.first + " = { effect = 'reroll', amount = 1 }");
        ready.ally("wasp");
        ready.run(60);
        for (const auto& cause : causes) {
            INFO("on_", trigger.first, " at a ", cause.first);
            Trip trip = ready;
            cause.second(trip);
            CHECK(trip.state().rerolls == (cause.first == trigger.first ? 1 : 0));
        }
    }
}

TEST_CASE("boon: on_stop acts once as each fight begins") {
    Trip trip({.stops = "convoy", .upgrades = "it.on_stop = { effect = 'reroll', amount = 1 }"});
    CHECK(trip.take("it").sail().finish_stop().sail().finish_stop().state().rerolls == 2);
    CHECK(skirmish_with("on_stop = { effect = 'reroll', amount = 1 }").run(10).world.expedition()->rerolls == 0);
}

TEST_CASE("boon: medals cannot be milked for more medals") {
    Trip trip = skirmish_with("on_medal = { effect = 'medals', amount = 5 }");
    trip.launch("medal", trip.beside({}));
    CHECK(trip.run(30).world.stats.medals == 1);
}

TEST_CASE("boon: what a blast kills can explode in turn") {
    Trip trip = with_effect("'blast', radius = 100, amount = 60",
                            "on_blast_kill = { effect = 'blast', radius = 100, amount = 60 }");
    for (const float up : {100.0f, 200.0f, 300.0f, 450.0f}) trip.spawn("wasp", trip.beside({0, -up}));
    CHECK(trip.run(1).world.stats.kills == 3);
}

TEST_CASE("boon: its damage grows with the stop's toughness") {
    Trip trip({.stops = "convoy", .upgrades = "it.on_stop = { effect = 'arc', radius = 200, amount = 10 }"});
    trip.sail().finish_stop().take("it").sail();
    const Id enemy = trip.spawn("lancer", trip.beside({0, -100}));
    trip.run(1);
    CHECK(harm_to(trip, enemy) == 20);
}

TEST_CASE("boon: a beam hurts all that is above the flagship, by the rank of each ally that feeds it") {
    Trip trip = with_effect("'beam', radius = 20, amount = 10", "to = 'allies'");
    trip.ally("wasp");
    trip.ally("wasp:veteran");
    const auto lancer = [&](Vec2 offset) { return trip.spawn("lancer", trip.beside(offset)); };
    const std::array enemies{lancer({0, -100}), lancer({30, -400}), lancer({40, -200}), lancer({0, 60})};
    trip.run(1);
    CHECK(harm_to(trip, enemies[0]) == 10 + 27);
    CHECK(harm_to(trip, enemies[1]) == 10 + 27);
    CHECK(harm_to(trip, enemies[2]) + harm_to(trip, enemies[3]) == 0);
}

TEST_CASE("boon: an arc waits for an enemy in reach, and leaps to so many, each once") {
    Trip trip = with_effect("'arc', radius = 110, amount = 10, count = 3");
    std::vector<Id> enemies;
    for (const float up : {400.0f, 300.0f, 200.0f}) enemies.push_back(trip.spawn("lancer", trip.beside({0, -up})));
    CHECK(trip.run(5).count(EventKind::boon_acted) == 0);
    enemies.push_back(trip.spawn("lancer", trip.beside({0, -100})));
    CHECK(trip.run(5).count(EventKind::arc) == 3);
    for (const Id enemy : enemies) CHECK(harm_to(trip, enemy) == (enemy == enemies[0] ? 0 : 10));
}

TEST_CASE("boon: a jam holds the fire of the enemies in reach") {
    const auto ticks_to_fire = [](float radius) {
        Trip trip = with_effect("'jam', amount = 200, radius = " + std::to_string(static_cast<int>(radius)));
        trip.launch("wasp", trip.beside({0, -300}), {.speed = 0.0f});
        return trip.run_until([&] { return trip.world.hostile_bullets > 0; });
    };
    CHECK(ticks_to_fire(290) < 50);
    CHECK(ticks_to_fire(310) > 200);
}

TEST_CASE("boon: a turn takes the nearest enemy that can be turned, for no charge") {
    Trip trip = with_effect("'turn', radius = 250");
    trip.spawn("bulwark", trip.beside({0, -100}));
    trip.spawn("gnat", trip.beside({0, -260}));
    CHECK(trip.run(5).roster().empty());
    trip.spawn("wasp", trip.beside({0, -240}));
    trip.spawn("lancer", trip.beside({0, -200}));
    CHECK(trip.run(5).roster() == "lancer");
    CHECK(trip.fleet().charge == 33);
}

TEST_CASE("boon: a turning that rests jumps to one more ship and no further") {
    Trip trip = skirmish_with("on_turn = { effect = 'turn', radius = 120, rest = 1 }");
    float up = 0;
    for (const char* hull : {"wasp", "lancer", "gnat"}) trip.spawn(hull, trip.beside({0, up -= 100}));
    CHECK(trip.run(1).press(Button::turn).run(30).roster() == "wasp lancer");
}

TEST_CASE("boon: consorts fill no slot, and there are never more than eight") {
    Trip trip = skirmish_with("on_tick = { effect = 'consort', hull = 'gnat', count = 3 }");
    CHECK(consort_posts(trip).empty());
    trip.run(1);
    CHECK(consort_posts(trip) == std::vector{0, 1, 2});
    trip.run(10);
    CHECK(consort_posts(trip).size() == 8);
    CHECK(filled_slots(trip.world) == 0);
}

TEST_CASE("boon: consorts that come in one tick each have a post of their own") {
    Trip pair = with_effect("'consort', hull = 'gnat', count = 5", "", 2);
    pair.run(1);
    CHECK(consort_posts(pair) == std::vector{0, 1, 2, 3, 4, 5, 6, 7});

    Trip trip = skirmish_with("on_sacrifice = { effect = 'consort', hull = 'gnat', count = 2 }");
    trip.ally("wasp");
    trip.press(Button::sacrifice).run(1);
    CHECK(consort_posts(trip) == std::vector{0, 1});
}

TEST_CASE("boon: a rescue undoes a hit, and not another while it rests") {
    Trip trip = skirmish_with("on_struck = { effect = 'rescue', amount = 50, rest = 500 }");
    CHECK(trip.hit(trip.flagship()).fleet().safe.left == 50);
    CHECK(trip.run(60).fleet().lives == 3);
    CHECK(trip.lose_life().fleet().lives == 2);
    CHECK(trip.count(EventKind::rescued) == 1);
}

TEST_CASE("boon: a wreck's revenge and a volley that starts 'there' come from the place of the cause") {
    Trip trip = skirmish_with(R"([[it.also]]
on_kill = { effect = "revenge", weapon = { pattern = "patterns/gnat-turned.xml", bullet = "orb" } }
[[it.also]]
on_kill = { effect = "volley", there = true, weapon = { pattern = "patterns/wasp.xml", bullet = "shot", damage = 1 } })");
    trip.shoot(trip.spawn("wasp", {100, 100}), 60);
    CHECK(trip.bullets(Bullet::Role::hostile).at(0).position == Vec2{100, 100});
    CHECK(trip.bullets(Bullet::Role::shot).at(0).position == Vec2{100, 100});
}

TEST_CASE("boon: the effects on the roster do what they say") {
    const auto roster_after = [](const std::string& effect) {
        Trip trip = with_effect(effect);
        for (const char* ally : {"wasp:ace", "lancer:veteran", "gnat"}) trip.ally(ally);
        return trip.run(2).roster();
    };
    CHECK(roster_after("'promote', amount = 1") == "wasp:ace lancer:veteran gnat:veteran");
    CHECK(roster_after("'promote', amount = 100") == "wasp:ace lancer:ace gnat:ace");
    CHECK(roster_after("'dismiss', amount = 2") == "wasp:ace");
    CHECK(roster_after("'dismiss', amount = 2, best = true") == "gnat");
    CHECK(roster_after("'dismiss', amount = 100").empty());
    CHECK(roster_after("'recruit'") == "wasp:ace lancer:veteran gnat lancer");
    CHECK(roster_after("'recruit', hull = 'gnat', count = 2") == "wasp:ace lancer:veteran gnat:veteran");
    CHECK(roster_after("'recruit', hull = 'skiff', rank = 'ace'") == "wasp:ace lancer:veteran gnat skiff:ace");
    CHECK(with_effect("'recruit'").run(2).count(EventKind::boon_acted) == 0);
}

TEST_CASE("boon: recruits never overfill the fleet") {
    Trip trip = skirmish_with("on_tick = { effect = 'recruit', hull = 'bulwark', rank = 'ace', count = 8 }");
    CHECK(filled_slots(trip.run(10).world) == 8);
}

TEST_CASE("boon: the effects on the flagship do what they say, and never take the last life") {
    CHECK(with_effect("'safe', amount = 70").run(1).fleet().safe.left == 70);
    CHECK(with_effect("'life', amount = 2").run(1).fleet().lives == 5);
    CHECK(with_effect("'life', amount = -10").run(1).fleet().lives == 1);
    Trip trip = with_effect("'gun', amount = -1");
    trip.fleet().gun_level = 1;
    CHECK(trip.run(1).fleet().gun_level == 0);
}

TEST_CASE("boon: a shot pierces so many ships, and hurts each once") {
    const std::initializer_list<Vec2> file{{0, -100}, {0, -180}, {0, -260}, {0, -340}};
    CHECK(hurt_by_volley("", file) == "10 0 0 0");
    CHECK(hurt_by_volley("pierce = 1", file) == "10 10 0 0");
    CHECK(hurt_by_volley("pierce = 2", file) == "10 10 10 0");
    CHECK(hurt_by_volley("pierce = 1", {{0, -15}}) == "10");
    CHECK(hurt_by_volley("pierce = 2\nalso = [{ pierce = 2 }]", file) == "10 10 10 0");
}

TEST_CASE("boon: a shot homes") {
    CHECK(hurt_by_volley("", {{80, -300}}) == "0");
    CHECK(hurt_by_volley("homing = 4", {{80, -300}}) == "10");
}

TEST_CASE("boon: a shot splashes those near its target, as far as blasts reach") {
    const std::initializer_list<Vec2> row{{0, -200}, {45, -180}, {-90, -180}};
    CHECK(hurt_by_volley("", row) == "10 0 0");
    CHECK(hurt_by_volley("splash = 40", row) == "10 10 0");
    CHECK(hurt_by_volley("splash = 40\nblast_size = { times = 2 }", row) == "10 10 10");
}

TEST_CASE("boon: the fleet's slots and pips, and a sacrifice's size and cooldown, follow their stats") {
    Trip trip = skirmish_with("slots = 1\npips = -100\nblast_size = { times = 1.5 }\ncooldown = { times = 0.5 }");
    const Id ally = trip.ally("wasp");
    CHECK(slots_per_fleet(trip.world) == 9);
    CHECK(trip.component<Ally>(ally).pips == 1);
    CHECK(trip.press(Button::sacrifice).run(1).latest(EventKind::sacrifice).size == 210);
    CHECK(trip.fleet().sacrifice_cooldown.left == 120);
}

TEST_CASE("boon: a sacrifice is as large as its ring shows, even when that is smaller than usual or has no ally") {
    Trip trip = skirmish_with("blast_size = { times = 0.5 }");
    SUBCASE("an ally") {
        CHECK(blast_radius(trip.world, trip.ship(trip.ally("wasp"))) == 70);
    }
    SUBCASE("charge") {
        trip.fleet().charge = 50;
    }
    CHECK(trip.press(Button::sacrifice).run(1).latest(EventKind::sacrifice).size == 70);
}

TEST_CASE("boon: the enemy's health, tempo, speed and flag follow their stats") {
    const auto measure = [](const std::string& keys) {
        Trip trip = skirmish_with(keys);
        trip.run(1).launch("wasp", {240, 100}, {.speed = 0.0f});
        const int wait = trip.run_until([&] { return trip.world.hostile_bullets > 0; });
        const float speed = length(trip.bullets(Bullet::Role::hostile).at(0).velocity());
        const Id heavy = trip.spawn("bulwark", {100, 100});
        const Health& health = trip.shoot(heavy, 9999).component<Health>(heavy);
        return std::tuple(health.full, wait, speed, health.flag.left);
    };
    const auto [health, wait, speed, flag] = measure("");
    const auto changed = measure("enemy_health = 1\nenemy_tempo = 1\nenemy_speed = -0.5\nflag_time = { times = 2 }");
    CHECK(std::get<0>(changed) == 2 * health);
    CHECK(std::get<1>(changed) == (wait + 1) / 2);
    CHECK(std::get<2>(changed) == about(speed / 2));
    CHECK(std::get<3>(changed) == 2 * flag);
}

}  // namespace turncoat
