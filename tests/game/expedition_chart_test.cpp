// The chart and its waves, drawn from the shipped files and never flown.
#include <set>
#include <utility>

#include "game/expedition/choices.hpp"
#include "game/expedition/waves.hpp"
#include "game/rules/allies.hpp"
#include "game/small_expedition.hpp"

namespace turncoat {
namespace {

Chart chart_of(std::uint64_t seed, int tier = 1, const ExpeditionRules& rules = shipped()->expedition) {
    const RunOptions options{.mode = "expedition", .seed = seed, .tier = tier};
    return draw_chart(rules, Run(*shipped(), options), options);
}

std::uint64_t map_print(const Chart& chart) {
    Hasher hasher;
    for (const Stop& stop : chart.stops) {
        hasher.add(stop.kind, Name(stop.place->name), stop.leads_to, stop.boss != nullptr);
        if (stop.signal) hasher.add(Name(stop.signal->name));
        if (stop.kind == StopKind::elite) hasher.add(Name(stop.twist->name));
        for (const HullKind* hull : stop.hulls) hasher.add(hull->index);
    }
    return hasher.value();
}

std::uint64_t waves_print(const Stop& stop) {
    Hasher hasher;
    for (const Spawn& spawn : stop.plan.spawns)
        hasher.add(spawn.tick, spawn.position, std::get<const HullKind*>(spawn.kind)->index);
    return hasher.value();
}

std::uint64_t waves_print(const Chart& chart) {
    Hasher hasher;
    for (const Stop& stop : chart.stops) hasher.add(waves_print(stop));
    return hasher.value();
}

void check_routes(const Chart& chart) {
    std::set<std::size_t> reached(chart.anchorage.leads_to.begin(), chart.anchorage.leads_to.end());
    for (std::size_t i = 0; i < chart.stops.size(); ++i) {
        const Stop& stop = chart.stops[i];
        CHECK(reached.contains(i));
        CHECK(stop.leads_to.empty() == (i + 1 == chart.stops.size()));
        CHECK((stop.kind == StopKind::boss) == (stop.row == Act::rows));
        for (const std::size_t index : stop.leads_to) {
            const Stop& next = chart.stops.at(index);
            CHECK(next.act * (Act::rows + 1) + next.row == stop.act * (Act::rows + 1) + stop.row + 1);
            CHECK(std::max(next.lane, stop.lane) - std::min(next.lane, stop.lane) <= 1);
            reached.insert(index);
        }
    }
}

void check_places(const Chart& chart) {
    std::vector<std::set<const Place*>> by_act(shipped()->expedition.acts.size());
    for (const Stop& stop : chart.stops) {
        by_act.at(stop.act).insert(stop.place);
        CHECK(std::ranges::count(stop.place->acts, static_cast<int>(stop.act) + 1) == 1);
    }
    for (const std::set<const Place*>& places : by_act) CHECK(places.size() == 2);
}

// Those that pieces name for themselves.
std::set<const HullKind*> chaff_hulls() {
    std::set<const HullKind*> hulls;
    for (const WavePiece& piece : shipped()->expedition.pieces) {
        for (const Spawn& spawn : piece.spawns) hulls.insert(std::get<const HullKind*>(spawn.kind));
    }
    return hulls;
}

void check_fight(const Stop& stop) {
    static const std::set<const HullKind*> chaff = chaff_hulls();
    const std::vector<Spawn>& spawns = stop.plan.spawns;
    REQUIRE(spawns.empty() == !stop.has_fight());
    CHECK((stop.signal != nullptr) == (stop.kind == StopKind::signal));
    if (spawns.empty()) return;

    std::set<const HullKind*> promised(stop.hulls.begin(), stop.hulls.end());
    CHECK(promised.size() == stop.hulls.size());
    CHECK(promised.empty() == (stop.kind == StopKind::boss));
    if (stop.kind == StopKind::convoy) CHECK(promised.size() == 1);
    const auto slow = [](const HullKind* hull) { return build_of(*hull, shipped()->expedition) > Build::medium; };
    CHECK(std::ranges::count_if(promised, slow) <= (stop.kind == StopKind::convoy ? 0 : 1));
    for (const HullKind* hull : promised) CHECK(std::ranges::count(stop.place->hulls, hull) > 0);

    if (stop.boss) promised.insert(stop.boss);
    std::set<const HullKind*> flown;
    for (const Spawn& spawn : spawns) {
        const HullKind* hull = std::get<const HullKind*>(spawn.kind);
        if (promised.contains(hull) || !chaff.contains(hull)) flown.insert(hull);
    }
    CHECK(flown == promised);
    CHECK(std::ranges::is_sorted(spawns, {}, &Spawn::tick));
    CHECK(spawns.front().tick >= stop.first_tick);
    CHECK(spawns.back().boss() == (stop.boss != nullptr));
}

void check_charts(std::uint64_t from, std::uint64_t to) {
    for (std::uint64_t seed = from; seed < to; ++seed) {
        INFO("seed ", seed);
        const Chart chart = chart_of(seed);
        REQUIRE(chart.stops.size() == shipped()->expedition.acts.size() * Chart::stops_in_act);
        check_routes(chart);
        check_places(chart);
        for (const Stop& stop : chart.stops) check_fight(stop);
    }
}

// Every fight is taken as won, and every answer is drawn by lot.
void wander(Trip& trip, Random lots) {
    for (int answers = 0; trip.world.result == Result::running; ++answers) {
        REQUIRE(answers < 1000);
        if (trip.question() == Question::none) {
            finish_fight(trip.world);
            continue;
        }
        const Choice& choice = trip.state().choice;
        REQUIRE_FALSE(choice.options.empty());
        if (choice.question == Question::upgrade) CHECK(std::ssize(trip.on_offer()) == trip.state().rules->offered);
        trip.answer(static_cast<std::size_t>(lots.below(static_cast<int>(choice.options.size()))));
        CHECK(trip.fleet().lives > 0);
        if (trip.question() == Question::none) CHECK(filled_slots(trip.world, 0) <= slots_per_fleet(trip.world));
    }
}

void check_wanderings(int from, int to) {
    const ExpeditionRules& rules = shipped()->expedition;
    for (int seed = from; seed < to; ++seed) {
        INFO("seed ", seed);
        Trip trip(shipped(), {.mode = "expedition",
                              .seed = static_cast<std::uint64_t>(seed),
                              .players = 1 + seed % 2,
                              .tier = 1 + seed % static_cast<int>(rules.tiers.size()),
                              .start = rules.fleets[static_cast<std::size_t>(seed) % rules.fleets.size()].name});
        wander(trip, Random(static_cast<std::uint64_t>(seed)));
        CHECK(trip.world.result == Result::cleared);
        CHECK(std::cmp_equal(trip.state().stops_done, rules.acts.size() * (Act::rows + 1)));
    }
}

}  // namespace

TEST_CASE("expedition: a seed has one chart, and another seed has another") {
    const Chart chart = chart_of(7);
    CHECK(map_print(chart) == map_print(chart_of(7)));
    CHECK(waves_print(chart) == waves_print(chart_of(7)));
    CHECK(map_print(chart) != map_print(chart_of(8)));
}

TEST_CASE("expedition: every tier has the same map and waves, and a high one has a twist at every stop with waves") {
    const auto& tiers = shipped()->expedition.tiers;
    const Chart first = chart_of(7);
    bool everywhere = false;
    for (std::size_t i = 0; i < tiers.size(); ++i) {
        const Chart chart = chart_of(7, static_cast<int>(i) + 1);
        CHECK(map_print(chart) == map_print(first));
        CHECK(waves_print(chart) == waves_print(first));
        everywhere = everywhere || tiers[i].twists;
        for (const Stop& stop : chart.stops)
            CHECK((stop.twist != nullptr) == (stop.kind == StopKind::elite || (everywhere && !stop.hulls.empty())));
    }
}

TEST_CASE("expedition: other pieces leave the map alone, and other upgrades the map and the waves") {
    const Chart usual = chart_of(7);
    ExpeditionRules rules = shipped()->expedition;
    rules.upgrades.resize(5);
    CHECK(map_print(chart_of(7, 1, rules)) == map_print(usual));
    CHECK(waves_print(chart_of(7, 1, rules)) == waves_print(usual));
    std::ranges::reverse(rules.pieces);
    rules.patrol_ticks *= 2;
    CHECK(map_print(chart_of(7, 1, rules)) == map_print(usual));
    CHECK(waves_print(chart_of(7, 1, rules)) != waves_print(usual));
}

TEST_CASE("expedition: one stop's waves do not depend on another's") {
    ExpeditionRules rules = shipped()->expedition;
    rules.acts.front().pace /= 2;
    const Chart usual = chart_of(7);
    const Chart denser = chart_of(7, 1, rules);
    CHECK(waves_print(denser) != waves_print(usual));
    for (std::size_t i = Chart::stops_in_act; i < usual.stops.size(); ++i)
        CHECK(waves_print(denser.stops[i]) == waves_print(usual.stops[i]));

    std::set<std::uint64_t> firsts;
    for (const Stream purpose : {Stream::map, Stream::waves, Stream::offers})
        firsts.insert({stream_of(7, purpose, 0).next(), stream_of(7, purpose, 1).next()});
    CHECK(firsts.size() == 6);
}

TEST_CASE("expedition: every stop can be reached, leads on, and flies what it promised") {
    check_charts(0, 4);
}

TEST_CASE("expedition: whatever is answered, no choice is empty and the run comes to its end") {
    check_wanderings(0, 4);
}

TEST_SUITE("slow") {
    TEST_CASE("expedition: hundreds of seeds have sound charts and choices") {
        check_charts(4, 250);
        check_wanderings(4, 40);
    }
}

}  // namespace turncoat
