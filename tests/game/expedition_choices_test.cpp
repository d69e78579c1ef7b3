// What an Expedition asks between its fights, and what follows from the answers.
#include <set>
#include <tuple>

#include "game/expedition/offers.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/stats.hpp"
#include "game/small_expedition.hpp"

namespace turncoat {
namespace {

using Answer = Option::Kind;

constexpr const char* red_class = "classes.red = { hulls = ['wasp', 'lancer'], two = {}, four = {} }\n";

// Ten common upgrades and six rare ones. One more of each is for the red class.
std::string upgrade_deck() {
    std::string text = "common-red.suits = 'red'\nrare-red = { suits = 'red', rare = true }\n";
    for (int i = 0; i < 10; ++i) text += "common-" + std::to_string(i) + " = {}\n";
    for (int i = 0; i < 6; ++i) text += "rare-" + std::to_string(i) + ".rare = true\n";
    return text;
}

std::shared_ptr<const Definitions> with_deck(const std::string& stops) {
    return small_expedition({.stops = stops, .tables = red_class, .upgrades = upgrade_deck()});
}

Trip at_first_offer(const std::shared_ptr<const Definitions>& definitions, RunOptions options = {}, int rerolls = 0) {
    options.mode = "expedition";
    Trip trip(definitions, options);
    trip.state().rerolls = rerolls;
    REQUIRE(trip.sail().finish_stop().question() == Question::upgrade);
    return trip;
}

std::ptrdiff_t count_with(const std::vector<std::string>& names, std::string_view part) {
    return std::ranges::count_if(names, [&](const std::string& name) { return name.find(part) != std::string::npos; });
}

Trip before_signal(const std::string& replies, int players = 1) {
    return Trip({.stops = "signal", .tables = red_class + ("[signals.s]\n" + replies), .upgrades = upgrade_deck()},
                {.mode = "expedition", .players = players});
}

}  // namespace

TEST_CASE("expedition: a patrol pays an upgrade, an elite a rare one, and a convoy only a full charge") {
    CHECK(count_with(at_first_offer(with_deck("patrol")).on_offer(), "common") == 3);
    CHECK(count_with(at_first_offer(with_deck("elite")).on_offer(), "rare") == 3);
    Trip convoy(with_deck("convoy"));
    CHECK(convoy.sail().fleet().charge == 100);
    CHECK(convoy.finish_stop().question() == Question::route);
}

TEST_CASE("expedition: enemies toughen with each row, and the run is won at its last stop") {
    Trip trip({.stops = "convoy"});
    for (int stop = 1; stop <= 5; ++stop) {
        REQUIRE(trip.world.result == Result::running);
        CHECK(trip.sail().world.toughness() == static_cast<float>(stop));
        CHECK(trip.finish_stop().state().stops_done == stop);
    }
    CHECK(trip.world.result == Result::cleared);
    CHECK(trip.world.choice() == nullptr);
}

TEST_CASE("expedition: an offer is of three different upgrades, of which one suits the fleet and none is locked") {
    const auto definitions = with_deck("patrol");
    std::set<std::string> seen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        INFO("seed ", seed);
        Trip trip = at_first_offer(definitions, {.seed = seed, .start = "pair", .locked = {"common-0", "common-1"}});
        const std::vector<std::string> offer = trip.on_offer();
        CHECK(std::set(offer.begin(), offer.end()).size() == 3);
        CHECK(count_with(offer, "red") == 1);
        seen.insert(offer.begin(), offer.end());
    }
    CHECK(seen.size() > 6);
    CHECK((!seen.contains("common-0") && !seen.contains("common-1")));
}

TEST_CASE("expedition: with no class, what suits the fleet is for any fleet and has no drawback") {
    Trip trip({.tables = red_class, .upgrades = "plain = {}\nrisky.drawback = true\nred.suits = 'red'"});
    const auto suits = [&](const char* name) { return suits_fleet(trip.state(), trip.upgrade(name)); };
    CHECK((suits("plain") && !suits("risky") && !suits("red")));
    trip.ally("wasp");
    trip.ally("lancer");
    trip.sail();
    CHECK((!suits("plain") && !suits("risky") && suits("red")));
}

TEST_CASE("expedition: an offer follows from the seed and the stop, whatever chance did in the fight") {
    const auto definitions = with_deck("patrol");
    Trip trip(definitions);
    trip.sail().world.random.next();
    CHECK(trip.finish_stop().on_offer() == at_first_offer(definitions).on_offer());
}

TEST_CASE("expedition: an upgrade that is taken is held and never offered again, and passing takes none") {
    Trip trip({.upgrades = "a = {}\nb = {}\ndear.now = [{ effect = 'life', amount = -3 }]"});
    const std::vector<std::string> offer = trip.sail().finish_stop().on_offer();
    REQUIRE(offer.size() == 2);
    CHECK(trip.answer(Answer::take, 1).held() == offer[1]);
    CHECK(trip.sail().finish_stop().on_offer() == std::vector{offer[0]});
    CHECK(trip.answer(Answer::pass).held() == offer[1]);
    CHECK(trip.question() == Question::route);
}

TEST_CASE("expedition: with every upgrade held, an offer can still be passed") {
    Trip trip({.upgrades = "a = {}"});
    trip.take("a").state().rerolls = 1;
    CHECK(trip.sail().finish_stop().state().choice.options.size() == 1);
    CHECK(trip.answer(Answer::pass).question() == Question::route);
}

TEST_CASE("expedition: a well-cashed stop earns one reroll") {
    for (const int cash : {999, 1000}) {
        Trip trip(with_deck("patrol"));
        trip.sail().world.stats.stage[ScoreSource::cash] = cash;
        CHECK(trip.finish_stop().offers(Answer::reroll) == (cash == 1000));
        CHECK(trip.answer(Answer::pass).sail().finish_stop().state().rerolls == (cash == 1000 ? 1 : 0));
    }
}

TEST_CASE("expedition: a reroll is spent on three other upgrades, of which one still suits the fleet") {
    for (const std::string stops : {"patrol", "elite"}) {
        const auto definitions = with_deck(stops);
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            INFO(stops, ", seed ", seed);
            Trip trip = at_first_offer(definitions, {.seed = seed, .start = "pair"}, 1);
            const std::vector<std::string> before = trip.on_offer();
            const std::vector<std::string> after = trip.answer(Answer::reroll).on_offer();
            CHECK(after.size() == 3);
            CHECK(std::ranges::find_first_of(after, before) == after.end());
            CHECK(count_with(after, "red") == 1);
            CHECK_FALSE(trip.offers(Answer::reroll));
            CHECK(trip.answer(Answer::take).question() == Question::route);
        }
    }
}

TEST_CASE("expedition: a dock offers only what can be done, and does one job") {
    Trip trip(with_deck("dock"));
    trip.sail();
    CHECK((!trip.offers(Answer::to_trade) && !trip.offers(Answer::to_dismissal)));
    CHECK(trip.answer(Answer::repair).fleet().lives == 4);
    CHECK(trip.sail().state().choice.options.size() == 1);
    CHECK(trip.answer(Answer::pass).question() == Question::route);
}

TEST_CASE("expedition: a dock dismisses the ally that is chosen, for a reroll") {
    Trip trip(with_deck("dock"), {.mode = "expedition", .start = "pair"});
    CHECK(trip.sail().answer(Answer::to_dismissal).answer(Answer::back).question() == Question::dock);
    CHECK(trip.answer(Answer::to_dismissal).answer(Answer::dismiss, 1).roster() == "wasp");
    CHECK(trip.state().rerolls == 1);
    CHECK(trip.held(Boon::Source::ship_class).empty());
    CHECK(trip.question() == Question::route);
}

TEST_CASE("expedition: a dock trades the upgrade that is chosen for a rare one") {
    Trip trip(with_deck("dock"));
    trip.take("common-0").take("rare-0").sail();
    CHECK(trip.answer(Answer::to_trade).answer(Answer::give_up, 1).held() == "common-0");
    CHECK(count_with(trip.on_offer(), "rare") == 3);
    CHECK(count_with(trip.on_offer(), "rare-0") == 0);
    CHECK(trip.answer(Answer::take).question() == Question::route);
}

TEST_CASE("expedition: an upgrade that paid out at once cannot be traded") {
    Trip trip({.stops = "dock", .upgrades = "spare.now = [{ effect = 'life', amount = 1 }]"});
    CHECK_FALSE(trip.take("spare").sail().offers(Answer::to_trade));
}

TEST_CASE("expedition: a promotion is not sold to a fleet in which nobody can rise") {
    Trip trip({.upgrades = "brevet.now = [{ effect = 'promote', amount = 1 }]"});
    CHECK_FALSE(can_afford(trip.world, trip.upgrade("brevet")));
    trip.ally("wasp");
    CHECK(can_afford(trip.world, trip.upgrade("brevet")));
}

TEST_CASE("expedition: a signal shows only the replies that can be paid for") {
    const Trip ready = before_signal(R"(life.now = [{ effect = "life", amount = -3 }]
ships.now = [{ effect = "dismiss", amount = 2 }]
memory.now = [{ effect = "forget", amount = 1 }]
gun.now = [{ effect = "gun", amount = -1 }])");
    Trip poor = ready;
    poor.ally("wasp");
    CHECK(poor.sail().on_offer().empty());
    CHECK(poor.answer(Answer::pass).question() == Question::route);

    Trip rich = ready;
    rich.ally("wasp");
    rich.ally("lancer");
    rich.fleet().lives = 4;
    rich.fleet().gun_level = 1;
    CHECK(rich.take("common-0").sail().on_offer().size() == 4);
}

TEST_CASE("expedition: a reply takes its price, pays its offers with the rare one first, and is held") {
    Trip trip = before_signal(R"([signals.s.deal]
reach = 5
now = [{ effect = "life", amount = -1 }, { effect = "dismiss", amount = 1 }, { effect = "forget", amount = 1 },
       { effect = "offer", amount = 1 }, { effect = "offer", amount = 1, rare = true }])");
    trip.ally("wasp:ace");
    trip.ally("lancer");
    trip.take("common-0").take("common-1").sail().answer(Answer::take);
    CHECK(trip.fleet().lives == 2);
    CHECK(trip.roster() == "wasp:ace");
    CHECK(trip.state().count(Boon::Source::upgrade) == 1);
    CHECK(turning_range(trip.world, 0) == 175);
    CHECK(count_with(trip.on_offer(), "rare") == 3);
    CHECK(count_with(trip.answer(Answer::take).on_offer(), "common") == 3);
    CHECK(trip.answer(Answer::take).question() == Question::route);
}

TEST_CASE("expedition: two players each pay and each gain, but share their rerolls") {
    const Trip ready = before_signal(R"(deal.now = [
  { effect = "life", amount = -1 }, { effect = "recruit", hull = "gnat" }, { effect = "reroll", amount = 2 }])",
                                     2);
    Trip trip = ready;
    trip.sail().answer(Answer::take);
    CHECK((trip.fleet(0).lives == 2 && trip.fleet(1).lives == 2));
    CHECK((trip.roster(0) == "gnat" && trip.roster(1) == "gnat"));
    CHECK(trip.state().rerolls == 2);

    Trip poor = ready;
    poor.fleet(1).lives = 1;
    CHECK(poor.sail().on_offer().empty());
}

TEST_CASE("expedition: allies that a boon leaves no slots for are let go, the least first") {
    Trip trip = before_signal("cramped.slots = -7");
    trip.ally("lancer");
    trip.ally("wasp:ace");
    CHECK(trip.sail().answer(Answer::take).roster() == "wasp:ace");
}

TEST_CASE("expedition: an answer is ignored if it is early, out of range or a second one") {
    Trip trip(with_deck("dock"));
    trip.world.step({{PlayerInput::choosing(0)}});
    CHECK(trip.run(100).world.expedition()->choice.question == Question::route);
    for (const std::size_t option : {3U, 31U, 255U})
        CHECK(trip.answer(option).run(100).world.expedition()->choice.question == Question::route);
    CHECK(trip.steer({0, -1}).hold(Button::fire).run(100).world.expedition()->choice.question == Question::route);
    CHECK(trip.position(trip.flagship()) == Vec2{240, 500});

    trip.world.step({{PlayerInput::choosing(2)}});
    trip.world.step({{PlayerInput::choosing(1)}});
    CHECK(trip.run(Choice::closing_ticks).world.expedition()->here().lane == 2);
}

TEST_CASE("expedition: either of two players can answer") {
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        Trip trip(with_deck("dock"), {.mode = "expedition", .players = 2});
        CHECK(trip.answer(2, seat).state().here().lane == 2);
    }
}

TEST_CASE("expedition: a tier has the rules of those before it, and of none after") {
    const auto definitions = small_expedition({.tables = R"(tiers.second.enemy_health = { times = 2 }
tiers.third.now = [{ effect = "life", amount = -1 }]
tiers.fourth.enemy_health = { times = 3 })"});
    for (const auto& [tier, health, lives] : {std::tuple{1, 1.0f, 3}, {2, 2.0f, 3}, {3, 2.0f, 2}, {4, 6.0f, 2}}) {
        Trip trip(definitions, {.mode = "skirmish", .tier = tier});
        CHECK(trip.sail().run(1).world.toughness() == health);
        CHECK(trip.fleet().lives == lives);
    }
    CHECK_THROWS_WITH(Trip(definitions, {.mode = "skirmish", .tier = 5}), "there is no tier 5: the last is 4");
}

TEST_CASE("expedition: a twist lasts for its stop") {
    Trip trip({.stops = "elite", .tables = "twists.loyal.reach = -70"});
    CHECK(turning_range(trip.sail().world, 0) == 100);
    CHECK(turning_range(trip.finish_stop().world, 0) == 170);
}

}  // namespace turncoat
