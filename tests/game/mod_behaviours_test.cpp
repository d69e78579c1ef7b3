// What a mod's ships and pickups can do that the game's own do not.
#include "game/rules/stats.hpp"
#include "support/arena.hpp"
#include "support/printers.hpp"

namespace turncoat {
namespace {

/// With the hull "it", which is a wasp with these keys laid over it.
Arena arena_with_hull(const std::string& keys, const std::string& script = "") {
    return chain_arena({{"ships/it.toml", "version = 1\nextends = 'wasp'\n" + keys},
                        {"patterns/it.xml", "<bulletml><action label='top'>" + script + "</action></bulletml>"}});
}

/// One tick after the flagship has taken a pickup with these keys.
Arena after_pickup(const std::string& keys) {
    Arena arena =
        chain_arena({{"pickups.toml", "version = 1\n[it]\nsprite = 'a.svg'\nradius = 20\nfall_speed = 1\n" + keys}});
    arena.launch("it", arena.beside({}));
    arena.run(1);
    REQUIRE(arena.pickups("it") == 0);
    return arena;
}

constexpr const char* scripted = "hostile = { controller = 'script', script = 'patterns/it.xml' }";
constexpr const char* one_shot = "<fire><direction type='absolute'>180</direction><bullet/></fire>";

}  // namespace

TEST_CASE("a ship that splits leaves pieces that fan out below it, and are worth what it was") {
    Arena arena = arena_with_hull("splits = { hull = 'wasp', count = 3, spread = 180 }");
    arena.shoot(arena.spawn("it", {240, 200}, {.worthless = true}), 1000).run(10);
    const auto pieces = arena.world.objects.all<Enemy>();
    REQUIRE(pieces.size() == 3);
    CHECK(distance(pieces[0].position, {264, 200}) < 3);
    CHECK(distance(pieces[1].position, {240, 224}) < 3);
    CHECK(distance(pieces[2].position, {216, 200}) < 3);
    CHECK(std::ranges::all_of(pieces, &Enemy::worthless));
}

TEST_CASE("a ship that is turned does not split, then or when it is lost") {
    Arena arena = arena_with_hull("splits = { hull = 'wasp' }");
    const Id ally = arena.recruit("it");
    arena.press(Button::sacrifice).run(30);
    CHECK(arena.gone(ally));
    CHECK(arena.world.objects.all<Enemy>().empty());
}

TEST_CASE("a chaser turns towards the flagship at its own rate, and leaves when it has given up") {
    Arena arena =
        arena_with_hull("harmless = true\nhostile = { controller = 'chase', steering = 2, chases_for = 200 }");
    arena.place_flagship({440, 100});
    const Id chaser = arena.launch("it", {40, 100});
    CHECK(bearing(arena.run(10).ship(chaser).last_move()) == about(160));
    arena.run_until([&] { return within(arena.position(chaser), {440, 100}, 20); }, 200);
    arena.run_until([&] { return arena.gone(chaser); }, 600);
}

TEST_CASE("a scripted ship starts down at its speed, flies as its BulletML says, and can be mirrored") {
    Arena arena = arena_with_hull(scripted,
                                  "<wait>10</wait><changeDirection><direction type='absolute'>90</direction>"
                                  "<term>1</term></changeDirection><wait>40</wait><vanish/>");
    const Id plain = arena.launch("it", {240, 100}, {.harmless = true});
    const Id mirrored = arena.launch("it", {240, 100}, {.harmless = true, .mirrored = true});
    CHECK(distance(arena.run(5).position(plain), {240, 112}) < 0.01f);
    arena.run(20);
    CHECK(distance(arena.ship(plain).last_move(), {2.4f, 0}) < 0.01f);
    CHECK(distance(arena.ship(mirrored).last_move(), {-2.4f, 0}) < 0.01f);
    CHECK(arena.run(40).gone(plain));
    CHECK(arena.world.scripts.running() == 0);
}

TEST_CASE("a scripted ship's script ends when it is turned, fires nothing, and cannot keep a stage waiting") {
    Arena arena =
        arena_with_hull(std::string(scripted) + "\nspeed = 0",
                        "<repeat><times>9999</times><action><fire><bullet><action><wait>9</wait></action></bullet>"
                        "</fire><wait>1</wait></action></repeat>");
    const Id unseen = arena.launch("it", {240, -40}, {.harmless = true});
    const Id seen = arena.launch("it", {240, 100}, {.harmless = true});
    CHECK(arena.run(20).world.scripts.running() == 2);
    CHECK(arena.bullets(Bullet::Role::hostile).empty());
    set_side(arena.world, arena.ship(seen), Side::friendly);
    CHECK(arena.world.scripts.running() == 1);
    arena.world.objects.release(seen);
    arena.run_until([&] { return arena.gone(unseen); }, 6 * ticks_per_second);
}

TEST_CASE("each of a ship's weapons keeps its own time and place, and one with a sound says so") {
    Arena arena = arena_with_hull(
        "hostile.weapon = ["
        "{ pattern = 'patterns/it.xml', bullet = 'orb', reload = 1000, muzzle_x = -20 },"
        "{ pattern = 'patterns/it.xml', bullet = 'needle', reload = 19, muzzle_x = 20, sound = 'a.wav' }]",
        one_shot);
    const Id ship = arena.launch("it", {240, 100}, {.speed = 0.05f});
    arena.run_until([&] { return arena.count(EventKind::weapon_sounded) == 3; }, 200);
    const std::vector<Bullet> fired = arena.bullets(Bullet::Role::hostile);
    CHECK(std::ranges::count_if(fired, [](const Bullet& bullet) { return bullet.position.x < 221; }) == 1);
    CHECK(std::ranges::count_if(fired, [](const Bullet& bullet) { return bullet.position.x > 259; }) == 3);

    hold_fire(arena.world, arena.ship(ship), 500);
    CHECK(arena.run(100).count(EventKind::weapon_sounded) == 3);
}

TEST_CASE("a pickup's effects act as it is taken, and it is no medal") {
    Arena arena =
        after_pickup("now = [{ effect = 'safe', amount = 300 }, { effect = 'consort', hull = 'wasp', count = 2 }]");
    CHECK(arena.fleet().safe.left == 300);
    CHECK(arena.world.objects.all<Player>().size() == 3);
    CHECK(arena.world.stats.medals == 0);
}

TEST_CASE("a volley of the turn shot's kind is ordinary fire") {
    Arena arena = after_pickup(
        "now = [{ effect = 'volley', weapon = { pattern = 'patterns/wasp.xml', bullet = 'turn-shot', damage = 7 } }]");
    CHECK(arena.bullets(Bullet::Role::turn_shot).empty());
    const std::vector<Bullet> shots = arena.run(2).bullets(Bullet::Role::shot);
    REQUIRE_FALSE(shots.empty());
    CHECK(shots.front().damage() == 7);
}

TEST_CASE("an effect that needs an Expedition does nothing outside one") {
    Arena arena = after_pickup(
        "now = [{ effect = 'recruit', hull = 'wasp' }, { effect = 'reroll', amount = 1 }, "
        "{ effect = 'offer', amount = 1 }, { effect = 'forget', amount = 1 }]");
    CHECK(arena.run(5).roster().empty());
}

TEST_CASE("a pickup's perks hold for as long as it lasts, and a second starts the time again without adding to them") {
    Arena arena = after_pickup(
        "lasts = 50\nperks = { damage = { times = 3 }, on_tick = { every = 10, effect = 'clear', radius = 9 } }");
    const auto damage = [&] { return stat(arena.world, arena.ship(arena.flagship()), Stat::damage, 10); };
    CHECK(damage() == 30);
    arena.run(29).launch("it", arena.beside({}));
    arena.run(45);
    CHECK(damage() == 30);
    arena.run(100);
    CHECK(damage() == 10);
    CHECK(arena.count(EventKind::pulse) == 8);
}

TEST_CASE("a sprite is drawn at its scale, and goes round its frames with the World's time") {
    Arena arena = arena_with_hull("hostile.sprite = { image = 'it.svg', columns = 3, frame_ticks = 10, scale = 2 }");
    arena.spawn("it", {240, 100});
    const auto drawn = [&] {
        DrawList list;
        arena.world.draw(list);
        const auto items = list.in_order();
        return std::ranges::find(items, ImageId("it.svg"), [](const auto& item) { return item.sprite.look.image; })
            ->sprite;
    };
    CHECK(drawn().pose.scale == Vec2{2, 2});
    for (const int frame : {1, 2, 0}) {
        arena.run(10);
        CHECK(drawn().look.frame == frame);
    }
}

}  // namespace turncoat
