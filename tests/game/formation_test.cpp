#include "game/rules/allies.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

// The least distance between two of a fleet, as a share of the room that the two need.
float tightest_fit(const Arena& arena) {
    float least = 1;
    const auto ships = arena.world.objects.all<Player>();
    for (std::size_t i = 0; i < ships.size(); ++i) {
        for (const Player& other : ships.first(i))
            least = std::min(
                least, distance(ships[i].position, other.position) / (elbow_room_of(ships[i]) + elbow_room_of(other)));
    }
    return least;
}

}  // namespace

TEST_CASE("allies glide to their stations, with heavy hulls at the ends, and to others under focus") {
    Arena arena = chain_arena();
    const Id heavy = arena.turn_one("bulwark");
    const Id first = arena.turn_one("wasp");
    const Id second = arena.turn_one("lancer");
    CHECK(within(arena.run(1).position(first), arena.beside({0, -120}), 10));
    arena.run(60);
    CHECK(arena.position(first) == arena.beside({-60, 0}));
    CHECK(arena.position(second) == arena.beside({60, 0}));
    CHECK(arena.position(heavy) == arena.beside({-120, 0}));

    CHECK(arena.hold(Button::focus).run(60).position(first) == arena.beside({0, -60}));
    CHECK(arena.position(heavy) == arena.beside({0, -180}));
}

TEST_CASE("a loss moves only the ally on the last station") {
    Arena arena = chain_arena();
    const std::array allies{arena.ally("wasp"), arena.ally("lancer"), arena.ally("skiff"), arena.ally("tender")};
    lose_ally(arena.run(60).world, arena.ship(allies[0]));
    CHECK(arena.run(60).position(allies[1]) == arena.beside({60, 0}));
    CHECK(arena.position(allies[2]) == arena.beside({-120, 0}));
    CHECK(arena.position(allies[3]) == arena.beside({-60, 0}));
}

TEST_SUITE("slow") {
    TEST_CASE("anywhere in the field, each flagship's formations leave every ship its room") {
        const std::vector<std::vector<std::string>> fleets{
            {"wasp", "skiff:ace", "lancer", "tender:veteran", "mimic", "echo", "gnat", "gnat:ace"},
            {"hive:ace", "bulwark:ace", "wasp", "drone", "glint"}};
        for (const HullKind* flagship : Run(*shipped(), {}).mode->flagships) {
            for (std::size_t trial = 0; trial < 2 * fleets.size(); ++trial) {
                Arena arena({.definitions = shipped()});
                arena.world = World(shipped(), {.mode = "arena", .ship = flagship->name, .fleet = fleets[trial / 2]});
                if (trial % 2 == 1) arena.hold(Button::focus);
                for (const float x : {12.0f, 100.0f, 240.0f, 468.0f}) {
                    for (const float y : {12.0f, 300.0f, 560.0f, 628.0f}) {
                        INFO(flagship->name, " in trial ", trial, " at ", x, ", ", y);
                        arena.place_flagship({x, y});
                        CHECK(tightest_fit(arena.run(120)) > 0.75f);
                    }
                }
            }
        }
    }
}

}  // namespace turncoat
