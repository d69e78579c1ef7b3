#include <functional>
#include <set>

#include "game/rules/chain.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/turning.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

// The hull "special", which is a wasp with these tables.
Archive special_with(const std::string& tables) {
    return {{"ships/special.toml", R"(version = 1
health = 60
speed = 2
hitbox = { radius = 15 }
hostile = { sprite = "a.svg", controller = "path" }
friendly = { controller = "formation", weapon = { pattern = "patterns/gnat-turned.xml", bullet = "ally-shot", reload = 9, damage = 10 } }
)" + tables}};
}

Arena with_ace(const std::string& tables) {
    Arena arena = chain_arena(special_with("[ace]\n" + tables));
    arena.ally("special:ace");
    disarm(arena.world, arena.run(60).ship(arena.flagship()));
    return arena;
}

}  // namespace

TEST_CASE("modifiers add and then multiply, by rank, and reach the fleet only if they are shared") {
    Arena arena = chain_arena(special_with(R"([perks]
ward = 10
[veteran]
ward = { times = 3 }
[ace]
ward = { add = 5, fleet = true })"));
    const auto ward = [&](Id id) { return stat(arena.world, arena.ship(id), Stat::ward); };
    const Id wasp = arena.ally("wasp");
    const Id veteran = arena.ally("special:veteran");
    CHECK(ward(arena.ally("special")) == 10);
    CHECK(ward(veteran) == 30);
    CHECK(ward(wasp) == 0);
    arena.ally("special:ace");
    CHECK(ward(veteran) == 45);
    CHECK(ward(wasp) == 5);
}

TEST_CASE("a perk that adds up is not lost in a promotion") {
    Arena arena = chain_arena(special_with("perks = { reach = 10 }"));
    arena.turn_one("special");
    arena.turn_one("special");
    CHECK(turning_range(arena.world, 0) == 170 + 20);
    arena.turn_one("special");
    CHECK(turning_range(arena.world, 0) == about(170 + 27));
}

TEST_CASE("the rate of fire, the price of a turning and the chain's patience follow their stats") {
    Arena arena = with_ace("fire_rate = { times = 1.5 }\nturn_price = { times = 0.5 }\nchain_time = { times = 2 }");
    CHECK(arena.hold(Button::fire).run(200).count(EventKind::ally_volley) == 30);

    arena.let_go().run(60).spawn("wasp", arena.beside({0, -100}));
    arena.fleet().charge = 60;
    CHECK(arena.run(1).press(Button::turn).run(20).fleet().charge == 60 - 16.5f);

    arena.spawn("wasp", {50, 50});
    CHECK(arena.run_until([&] { return arena.world.chain.level == 1; }) == 480);
}

TEST_CASE("a trigger acts on every so many of its cause, and only from the rank that has it") {
    Arena arena = chain_arena(special_with(R"([ace]
on_kill = { every = 2, effect = "chain", amount = 1 })"));
    const auto kill = [&] { return arena.shoot(arena.spawn("wasp", {100, 100}), 60).world.chain.level; };
    arena.ally("special:veteran");
    CHECK(kill() + kill() == 2);
    arena.ally("special:ace");
    for (const int level : {1, 2, 2, 3}) CHECK(kill() == level);
}

TEST_CASE("each cause sets off its trigger, and no other does") {
    const std::vector<std::pair<std::string, std::function<void(Arena&)>>> causes{
        {"volley", [](Arena& arena) { arena.press(Button::fire).run(1); }},
        {"hit", [](Arena& arena) { arena.hit(arena.world.objects.all<Player>()[1].id()); }},
        {"kill", [](Arena& arena) { arena.shoot(arena.spawn("wasp", {100, 100}), 60); }},
        {"graze",
         [](Arena& arena) {
             arena.hostile_bullet(arena.beside({15, 0}));
             arena.run(1);
         }},
        {"turn",
         [](Arena& arena) {
             arena.spawn("wasp", arena.beside({0, -100}));
             arena.run(1).press(Button::turn).run(20);
         }},
        {"promotion",
         [](Arena& arena) {
             arena.recruit_many(3);
             arena.run(60);
         }},
        {"sacrifice", [](Arena& arena) {
             arena.ally("skiff");
             arena.press(Button::sacrifice).run(1);
         }}};
    for (const auto& trigger : causes) {
        const Arena ready = with_ace("on_" + trigger.first + R"( = { effect = "clear", radius = 1 })");
        for (const auto& cause : causes) {
            INFO("on_", trigger.first, " at a ", cause.first);
            Arena arena = ready;
            cause.second(arena);
            CHECK(arena.count(EventKind::ability) == (cause.first == trigger.first ? 1 : 0));
        }
    }
}

TEST_CASE("what a trigger's blast kills sets it off again") {
    Arena arena = with_ace(R"(on_kill = { effect = "blast", radius = 50, amount = 60 })");
    for (const float x : {100.0f, 150.0f, 200.0f, 400.0f}) arena.spawn("wasp", {x, 100});
    CHECK(arena.shoot(arena.spawn("wasp", {50, 100}), 60).world.stats.kills == 4);
}

TEST_CASE("a trigger's volley aims past the ship whose death or turning set it off") {
    const std::string volley =
        R"( = { effect = "volley", weapon = { pattern = "patterns/gnat-turned.xml", bullet = "ally-shell", damage = 1, aims = true } })";
    CHECK(shipped()->rules.fleet.triggers_retarget);
    for (const std::string cause : {"on_kill", "on_turn"}) {
        INFO(cause);
        Arena arena = with_ace(cause + volley);
        const Id near = arena.spawn("wasp", arena.beside({0, -150}));
        const Id far = arena.spawn("wasp", {40, 60});
        arena.run(1);
        cause == "on_kill" ? arena.shoot(near, 60) : arena.press(Button::turn);
        arena.run_until([&] { return arena.count(EventKind::ability) == 1; });
        const Bullet shot = arena.bullets(Bullet::Role::shot).at(0);
        CHECK(std::abs(bearing(shot.velocity()) - bearing(arena.ship(far).position - shot.position)) < 2);
    }
}

TEST_CASE("each effect does what it says") {
    const auto after = [](const std::string& effect) {
        Arena arena = with_ace("on_tick = { every = 61, effect = " + effect + " }");
        arena.component<Ally>(arena.world.objects.all<Player>()[1].id()).pips = 1;
        arena.hostile_bullet(arena.beside({-60, -50}));
        arena.run(1);
        return arena;
    };
    CHECK(after(R"("clear", radius = 60)").world.hostile_bullets == 0);
    CHECK(after(R"("charge", amount = 7)").fleet().charge == 40);
    CHECK(after(R"("medals", amount = 3)").pickups("medal") == 3);
    CHECK(after(R"("mend", amount = 2)").count(EventKind::mended) == 2);
    CHECK(after(R"("launch", hull = "gnat")").roster() == "special:ace gnat");
    CHECK(after(R"("volley", weapon = { pattern = "patterns/gnat-turned.xml", bullet = "ally-shell", damage = 100 })")
              .bullets(Bullet::Role::shot)
              .at(0)
              .damage() == 729);
}

TEST_CASE("a mistake in a perk is named, with its line") {
    for (const auto& [tables, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"[ace]\nfire_rat = 1", "special.toml:8: unknown key 'fire_rat'"},
             {"[ace]\nblast = { time = 2 }", "unknown key 'time'"},
             {"[ace]\non_kill = { effect = 'explode' }", "unknown effect 'explode'"},
             {"[ace]\non_kill = { effect = 'blast', amount = 5 }", "'radius'"},
             {"[ace]\non_kill = { effect = 'launch', hull = 'corvette' }", "to be a recruit"},
             {"[ace]\npulse = 50", "'pulse_every'"},
             {"[formation]\nspread = []\nfocused = [[0, 1]]", "'spread' needs at least one point"}}) {
        const Archive files = special_with(tables);
        const std::string expected = message;
        CHECK_THROWS_WITH(chain_rules(files), doctest::Contains(expected.c_str()));
    }
}

TEST_SUITE("slow") {
    TEST_CASE("every hull of the campaign has an ability as an ace, and shots of its own") {
        std::set<ImageId> shots;
        int hulls = 0;
        for (const HullKind& hull : shipped()->hulls) {
            if (!hull.turnable() || hull.friendly.value_or(HullLoadout{}).controller == ControllerKind::grid) continue;
            INFO(hull.name);
            ++hulls;
            shots.insert(hull.friendly.value_or(HullLoadout{}).weapon.value_or(WeaponKind{}).bullet->look.image);
            const auto* perks = hull.behaviours.find<RankedPerks>();
            REQUIRE(perks != nullptr);
            const Perks& ace = perks->at(Rank::ace);
            const Perks& veteran = perks->at(Rank::veteran);
            CHECK((ace.triggers.size() > veteran.triggers.size() || ace.own != veteran.own ||
                   ace.shared != veteran.shared));
        }
        CHECK(hulls == 41);
        CHECK(shots.size() == 41);
    }
}

TEST_CASE("a kill that scores nothing brings no medals and no chain") {
    Arena arena = with_ace(R"(on_kill = { effect = "chain", amount = 1 })");
    CHECK(arena.shoot(arena.spawn("wasp", {100, 100}, {.worthless = true}), 60).world.chain.level == 1);
    CHECK(arena.world.stats.kills == 1);
}

TEST_CASE("a flagship's trigger can launch an escort") {
    const std::string kestrel = Vfs(TURNCOAT_TEST_SOURCES "/rule_set/chain").read("ships/kestrel.toml");
    Arena arena = chain_arena({{"ships/kestrel.toml", kestrel + R"(
[perks]
on_tick = { every = 50, effect = "launch", hull = "gnat" })"}});
    CHECK(arena.run(60).roster() == "gnat");
}

}  // namespace turncoat
