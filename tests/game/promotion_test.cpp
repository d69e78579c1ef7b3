#include "game/rules/promotion.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/turning.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

Arena with_fleet(std::initializer_list<const char*> entries) {
    Arena arena = chain_arena();
    for (const char* entry : entries) arena.ally(entry);
    return arena;
}

// Eight slots, of which the lancer is worth the least.
Arena full_fleet() {
    return with_fleet(
        {"wasp:veteran", "skiff:ace", "lancer", "bulwark:veteran", "gnat:ace", "mimic:ace", "tender:ace"});
}

int damage_of_first_shot(const char* entry) {
    Arena arena = with_fleet({entry});
    arena.run(1);
    disarm(arena.world, arena.ship(arena.flagship()));
    arena.hold(Button::fire).run_until([&] { return !arena.bullets(Bullet::Role::shot).empty(); });
    const Bullet shot = arena.bullets(Bullet::Role::shot).front();
    CHECK(shot.rank() == arena.world.definitions().fleet_entry(entry).rank);
    return shot.damage();
}

}  // namespace

TEST_CASE("three of a hull merge into a veteran, which is the one that served longest, and free two slots") {
    Arena arena = chain_arena();
    const Id first = arena.turn_one("wasp");
    const Id second = arena.run(5).turn_one("wasp");
    arena.turn_one("lancer");
    CHECK(arena.roster() == "wasp wasp lancer");

    arena.component<Ally>(first).pips = 1;
    arena.turn_one("wasp");
    CHECK(arena.roster() == "wasp:veteran lancer");
    CHECK(arena.ship(first).rank == Rank::veteran);
    CHECK(arena.component<Ally>(first).pips == 6);
    CHECK(filled_slots(arena.world) == 2);

    // The others are seen to fly in, and only then does it show its rank.
    CHECK(arena.run(MergeController::ticks - 1).ship(first).appearance.rank == Rank::recruit);
    CHECK(within(arena.position(second), arena.position(first), 10));
    CHECK(arena.run(1).gone(second));
    CHECK(arena.ship(first).appearance.rank == Rank::veteran);
    CHECK(arena.count(EventKind::promoted) == 1);
}

TEST_CASE("the ninth of a hull makes an ace at one stroke, and aces never merge") {
    Arena arena = chain_arena();
    for (int i = 0; i < 8; ++i) arena.turn_one("wasp");
    CHECK(arena.roster() == "wasp:veteran wasp:veteran wasp wasp");
    arena.run(60).turn_one("wasp");
    CHECK(arena.roster() == "wasp:ace");
    CHECK(arena.world.stats.promotions == 4);
    CHECK(arena.run(60).latest(EventKind::promoted).amount == static_cast<int>(Rank::ace));

    for (int i = 0; i < 18; ++i) arena.turn_one("wasp");
    CHECK(arena.roster() == "wasp:ace wasp:ace wasp:ace");
}

TEST_CASE("two of a heavy hull are a set") {
    Arena arena = chain_arena();
    arena.turn_one("bulwark");
    arena.turn_one("bulwark");
    CHECK(arena.roster() == "bulwark:veteran");
}

TEST_CASE("a rank does nine tenths of the work of the ships that made it") {
    CHECK(damage_of_first_shot("wasp") == 10);
    CHECK(damage_of_first_shot("wasp:veteran") == 27);
    CHECK(damage_of_first_shot("wasp:ace") == 73);
    CHECK(damage_of_first_shot("bulwark:veteran") == 14);
}

TEST_CASE("a set is merged before the slots are counted") {
    Arena arena = with_fleet({"wasp", "wasp", "bulwark", "anchor", "turret"});
    arena.turn_one("wasp");
    CHECK(arena.roster() == "wasp:veteran bulwark anchor turret");
}

TEST_CASE("in a full fleet a recruit docks with its own kind, and enough marks promote it") {
    Arena arena = full_fleet();
    for (int i = 0; i < 5; ++i) arena.turn_one("wasp");
    CHECK(arena.roster().starts_with("wasp:veteran+++++ skiff:ace lancer "));
    CHECK(arena.run(60).count(EventKind::docked) == 5);
    arena.turn_one("wasp");
    CHECK(arena.roster().starts_with("wasp:ace skiff:ace lancer "));
    CHECK(arena.run(60).count(EventKind::promoted) == 1);
}

TEST_CASE("any other recruit replaces the ally with the badge, unless it is worth less") {
    Arena arena = full_fleet();
    const Id badged = arena.run(1).fleet().sacrifice_target;
    CHECK(arena.ship(badged).hull().name == "lancer");

    SUBCASE("an equal takes its place") {
        arena.turn_one("skiff");
        CHECK(arena.gone(badged));
        CHECK(arena.roster().ends_with(" skiff"));
        CHECK(arena.pickups("medal") == 0);
    }
    SUBCASE("one that would cost a veteran too pays medals") {
        const std::string before = arena.roster();
        CHECK(arena.gone(arena.turn_one("anchor")));
        CHECK(arena.roster() == before);
        CHECK(arena.pickups("medal") == 10);
    }
    SUBCASE("a sacrifice takes the same one") {
        CHECK(arena.press(Button::sacrifice).run(1).gone(badged));
    }
}

TEST_CASE("the badge spares a pair that is gathering a set, and then the less damaged") {
    Arena arena = with_fleet({"wasp", "wasp"});
    const Id lancer = arena.ally("lancer");
    const Id skiff = arena.ally("skiff");
    CHECK(arena.run(1).fleet().sacrifice_target == lancer);
    arena.component<Ally>(skiff).pips = 2;
    CHECK(arena.run(1).fleet().sacrifice_target == skiff);
}

TEST_CASE("an escort never merges, and is the first to go") {
    Arena arena = with_fleet({"wasp", "wasp"});
    const Id escort =
        arena.launch("wasp", arena.beside({}), {.side = Side::friendly, .joins_fleet = true, .escort = true});
    CHECK(arena.run(1).fleet().sacrifice_target == escort);
    arena.turn_one("wasp");
    CHECK(arena.roster() == "wasp:veteran wasp");
    CHECK_FALSE(arena.run(60).gone(escort));
}

TEST_CASE("a stolen ace comes back as an ace") {
    Arena arena = chain_arena();
    const Id ace = arena.ally("wasp:ace");
    steal(arena.world, arena.ship(ace));
    CHECK(arena.run(1).roster().empty());
    turn(arena.world, arena.ship(ace), 0);
    CHECK(arena.run(1).roster() == "wasp:ace");
    CHECK(arena.world.chain.level == 1);
}

TEST_CASE("whatever is turned, the mark foretells a promotion, no slot is overfilled and no recruit is miscounted") {
    constexpr std::array hulls{"wasp", "skiff", "lancer", "gnat", "tender", "bulwark", "anchor"};
    Random random(7);
    for (int round = 0; round < 10; ++round) {
        Arena arena = chain_arena();
        const auto value = [&] {
            int sum = 0;
            for_each_ally(arena.world, 0, [&](const Ship& ally) { sum += value_of(arena.world, ally); });
            return sum;
        };
        for (int i = 0; i < 60; ++i) {
            const Id id = arena.spawn(hulls[static_cast<std::size_t>(random.below(hulls.size()))], {240, 300});
            INFO(arena.roster(), " meets a ", arena.ship(id).hull().name);
            const Enlistment foretold = prospect_of(arena.world, arena.ship(id), 0);
            const int slots = arena.ship(id).hull().slots;
            const int promotions = arena.world.stats.promotions;
            const int before = value();
            turn(arena.world, arena.ship(id), 0);
            arena.run(1);
            REQUIRE((arena.world.stats.promotions > promotions) == (foretold == Enlistment::promoted));
            REQUIRE(filled_slots(arena.world) <= 8);
            REQUIRE(value() >= before);
            if (foretold == Enlistment::docked) REQUIRE(value() == before + slots);
            if (foretold <= Enlistment::swapped) REQUIRE(value() == before);
        }
    }
}

TEST_CASE("a starting fleet takes ranks, and a wrong one is named") {
    const auto start = [](std::vector<std::string> fleet, std::shared_ptr<const Definitions> rules = chain_rules()) {
        return World(std::move(rules), {.fleet = std::move(fleet)});
    };
    CHECK(best_ally(start({"wasp", "lancer:ace"}), 0) != nullptr);
    CHECK_THROWS_WITH(start({"wasp:hero"}), doctest::Contains("unknown rank 'hero'"));
    CHECK_THROWS_WITH(start({"wasp:ace"}, rule_set()), doctest::Contains("no [promotion]"));
}

TEST_CASE("a promotion that makes an ace of an older veteran is announced once, with all that it paid") {
    Arena arena = with_fleet({"wasp:veteran", "wasp:veteran"});
    for (int i = 0; i < 3; ++i) arena.run(5).turn_one("wasp");
    CHECK(arena.run(60).count(EventKind::promoted) == 1);
    CHECK(arena.latest(EventKind::promoted).points == arena.world.stats.run[ScoreSource::promotions]);
}

TEST_CASE("ships on their way to a veteran follow it into an ace, and each rank is announced in its turn") {
    Arena arena = with_fleet({"wasp:veteran"});
    for (int i = 0; i < 3; ++i) arena.run(1).turn_one("wasp");
    arena.run(20);
    for (int i = 0; i < 3; ++i) arena.turn_one("wasp");
    REQUIRE(arena.roster() == "wasp:ace");
    CHECK(arena.run(30).latest(EventKind::promoted).amount == static_cast<int>(Rank::veteran));
    CHECK(arena.run(30).latest(EventKind::promoted).amount == static_cast<int>(Rank::ace));
    CHECK(arena.count(EventKind::promoted) == 2);
}

TEST_CASE("a swap retires the ships that it was priced against, and no others") {
    Arena arena = with_fleet({"bulwark", "skiff:ace", "gnat:ace", "mimic:ace", "tender:ace", "lancer:ace", "wasp"});
    arena.turn_one("wasp");
    REQUIRE(filled_slots(arena.world) == 8);
    Ship& marked = *first_ally(arena.world, 0, [](const Ship& ally) { return -ally.marks; });
    REQUIRE(marked.marks == 1);
    marked.components.get<Ally>()->pips = 1;

    // The wasp is next out, and frees one slot of the two.
    const std::string before = arena.roster();
    arena.turn_one("turret");
    CHECK(arena.roster() == before);
}

TEST_CASE("an escort that there is no room for leaves no medals") {
    Arena arena = full_fleet();
    turn(arena.world, arena.ship(arena.spawn("wasp", {100, 100}, {.worthless = true, .escort = true})), 0);
    CHECK(arena.run(1).roster() == full_fleet().roster());
    CHECK(arena.pickups("medal") == 0);
}

}  // namespace turncoat
