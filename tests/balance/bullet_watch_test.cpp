#include "balance/bullet_watch.hpp"

#include "support/arena.hpp"

namespace turncoat::balance {
namespace {

// The flagship waits at (240, 500), on normal.
struct Range {
    /// Puts a ship at `position` that fires one volley of `commands`.
    void fire(const std::string& commands, Vec2 position, std::string_view bullet = "orb") {
        weapon = {.pattern = &definitions->patterns.emplace_back(pattern_of(commands)),
                  .bullet = find_named(definitions->bullets, bullet),
                  .reload = 10'000};
        arm(arena.world, arena.ship(arena.spawn("wasp", position)), weapon);
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) watch.observe(arena.run(1).world);
    }

    float worst(Limit limit) const { return watch.extremes()[limit].value_or(Reading{.value = -1}).value; }

    std::vector<Limit> broken() const {
        std::vector<Limit> limits;
        for (const Limit limit : all_limits) {
            if (watch.extremes()[limit] && breaches(limit, worst(limit), "normal")) limits.push_back(limit);
        }
        return limits;
    }

    Difficulty& normal() const { return definitions->difficulties[1]; }

    std::shared_ptr<Definitions> definitions = editable_definitions();
    WeaponKind weapon;
    Arena arena{{.definitions = definitions}};
    BulletWatch watch;
};

std::string aimed(const std::string& speed) {
    return "<fire><speed>" + speed + "</speed><bullet/></fire>";
}

std::string ring(int bullets) {
    const std::string count = std::to_string(bullets);
    return "<repeat><times>" + count + "</times><action><fire><direction type='sequence'>360/" + count +
           "</direction><speed>2</speed><bullet/></fire></action></repeat>";
}

TEST_CASE_FIXTURE(Range, "a bullet at the top speed is fair") {
    fire(aimed("9"), {100, 100});
    run(200);
    CHECK(worst(Limit::speed) == doctest::Approx(3.5).epsilon(0.001));
    CHECK(broken().empty());
}

TEST_CASE_FIXTURE(Range, "a faster bullet is a breach, though the rules allow it") {
    normal().top_speed = 3.6f;
    fire(aimed("9"), {100, 100});
    run(200);
    CHECK(broken() == std::vector{Limit::speed});
}

TEST_CASE_FIXTURE(Range, "one hostile bullet more than the limit is a breach, and the player's shots do not count") {
    normal().most_bullets = 1000;
    arena.hold(Button::fire);
    fire(ring(450), {100, 200});
    run(10);
    CHECK(worst(Limit::density) == 450);
    CHECK(broken().empty());

    arena.hostile_bullet({20, 20});
    run(1);
    CHECK(broken() == std::vector{Limit::density});
}

TEST_CASE_FIXTURE(Range, "a bullet that hits is timed to the tick of its hit") {
    normal().reaction = 0;
    fire(aimed("3"), {240, 400});
    while (arena.world.hostile_bullets == 0) run(1);
    float flight = 0;
    for (; arena.count(EventKind::struck) == 0 && flight < 100; ++flight) run(1);
    CHECK(worst(Limit::reaction) == flight);
    CHECK(broken() == std::vector{Limit::reaction});
}

TEST_CASE_FIXTURE(Range, "dodging does not hide a bullet that came too soon") {
    normal().reaction = 0;
    fire(aimed("3"), {240, 400});
    run(3);
    arena.steer({1, 0});
    run(60);
    CHECK(arena.count(EventKind::struck) == 0);
    CHECK(broken() == std::vector{Limit::reaction});
}

TEST_CASE_FIXTURE(Range, "flying into a fair bullet does not make it a breach") {
    fire(aimed("2"), {240, 350});
    run(3);
    arena.steer({0, -1});
    run(27);
    CHECK(arena.count(EventKind::struck) == 1);
    CHECK(broken().empty());
}

TEST_CASE_FIXTURE(Range, "a bullet that loose rules let start slowly nearby, and then speed up, is a breach") {
    normal().reaction = 5;
    fire(
        "<fire><speed>0.5</speed><bullet><action><changeSpeed><speed>3.5</speed><term>5</term></changeSpeed>"
        "<wait>60</wait></action></bullet></fire>",
        {240, 420});
    run(60);
    CHECK(worst(Limit::reaction) > 20);
    CHECK(broken() == std::vector{Limit::reaction});
}

TEST_CASE_FIXTURE(Range, "bullets keep their ages while others leave the list and theirs is reordered") {
    fire(ring(60), {30, 300});
    run(200);
    const float gap = distance({30, 300}, {240, 500}) - 3.5f - hull_named("kestrel").hitbox.radius;
    CHECK(worst(Limit::reaction) == std::ceil(gap / 2));
}

TEST_CASE_FIXTURE(Range, "a lance's warning is the time for which it stands still") {
    const std::string volley = aimed("3") + "<wait>7</wait>" + aimed("3");
    SUBCASE("as the rules have it, it is fair") {
        fire(volley, {240, 100}, "lance");
        run(80);
        CHECK(worst(Limit::warning) == 45);
        CHECK(broken().empty());
    }
    for (const int ticks : {44, 0}) {
        SUBCASE(ticks == 0 ? "none at all is a breach" : "a tick less is a breach") {
            normal().lance_warning = ticks;
            fire(volley, {240, 100}, "lance");
            run(80);
            CHECK(worst(Limit::warning) == static_cast<float>(ticks));
            CHECK(broken() == std::vector{Limit::warning});
        }
    }
}

}  // namespace
}  // namespace turncoat::balance
