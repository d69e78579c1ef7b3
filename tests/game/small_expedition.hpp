// An Expedition of one act on the rule set. It has no waves, so a fight is over at once unless a test prolongs it.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "content/gameplay/gameplay.hpp"
#include "game/expedition/boons.hpp"
#include "support/arena.hpp"

namespace turncoat {

struct ExpeditionFiles {
    std::string stops = "patrol";  ///< The kind of every stop before the boss.
    std::string tables{};          ///< More of expedition.toml.
    std::string upgrades{};
};

/// It has the modes "expedition" and "skirmish", whose fights never end.
inline std::shared_ptr<const Definitions> small_expedition(const ExpeditionFiles& files) {
    // From memory, since nearly every test has files of its own.
    static const Archive rules =
        *load_gameplay(Vfs(TURNCOAT_TEST_SOURCES "/rule_set").with(Vfs(TURNCOAT_TEST_SOURCES "/rule_set/chain")))
             .sources;
    const std::string stop = "'" + files.stops + "', ";
    const std::string row = "[" + stop + stop + stop + "], ";
    const std::string act = "act = [{ toughness = 1, rise = 1, rows = [" + row + row + row + row + "] }]\n";
    const std::string mode = "{ charted = true, flagships = ['kestrel'], start = [240, 500], outro = 0";
    Archive all = rules;
    all["modes.toml"] = "version = 1\nexpedition = " + mode + " }\nskirmish = " + mode + ", never_clears = true }";
    all["waves.toml"] = "version = 1";
    all["upgrades.toml"] = "version = 1\n" + files.upgrades;
    all["expedition.toml"] = R"(version = 1
patrol = 600
convoy = 600
before_midboss = 600
elite_pace = 1
truce = 0
promised_hulls = 2
small_health = 150
drop = "power"
offered = 3
cash_for_reroll = 1000
repairs_below = 4
most_full_classes = 2
places.open-sea = { acts = [1], hulls = ["wasp", "lancer"] }
fleets = { alone.allies = [], pair.allies = ["wasp", "lancer"] }
tiers.first = {}
)" + act + files.tables;
    return load_gameplay(Vfs("small", all)).definitions;
}

class Trip : public Arena {
public:
    explicit Trip(const std::shared_ptr<const Definitions>& definitions,
                  const RunOptions& options = {.mode = "expedition"}) {
        world = World(definitions, options);
    }
    explicit Trip(const ExpeditionFiles& files, const RunOptions& options = {.mode = "expedition"})
        : Trip(small_expedition(files), options) {}

    Expedition& state() { return *world.expedition(); }
    Question question() { return state().choice.question; }

    const Boon& upgrade(std::string_view name) {
        const Boon* found = find_named(state().rules->upgrades, name);
        if (!found) throw Error(unknown("upgrade", name, names_of(state().rules->upgrades)));
        return *found;
    }

    Trip& take(std::string_view name) {
        take_boon(world, upgrade(name));
        return *this;
    }

    /// The names of the boons from that source, in the order in which they came.
    std::string held(Boon::Source source = Boon::Source::upgrade) {
        std::string names;
        for (const HeldBoon& one : state().held) {
            if (one.boon->source == source) names += (names.empty() ? "" : " ") + one.boon->name;
        }
        return names;
    }

    /// The names of the boons that can be taken.
    std::vector<std::string> on_offer() {
        std::vector<std::string> names;
        for (const Option& option : state().choice.options) {
            if (option.kind == Option::Kind::take) names.push_back(option.boon->name);
        }
        return names;
    }

    bool offers(Option::Kind kind) { return std::ranges::count(state().choice.options, kind, &Option::kind) > 0; }

    /// Waits until the Choice listens, and runs until it has closed.
    Trip& answer(std::size_t option, PlayerIndex seat = 0) {
        while (!state().choice.listening()) run(1);
        Input input;
        input.seats[seat] = PlayerInput::choosing(option);
        world.step(input);
        while (state().choice.closing.running()) run(1);
        return *this;
    }

    /// Takes the first option of that kind, or a later one.
    Trip& answer(Option::Kind kind, std::size_t skipped = 0) {
        REQUIRE(offers(kind));
        const auto& options = state().choice.options;
        return answer(static_cast<std::size_t>(std::ranges::find(options, kind, &Option::kind) - options.begin()) +
                      skipped);
    }

    /// Goes to the next stop. If it has a fight, no tick of that has run.
    Trip& sail() { return answer(Option::Kind::stop); }

    Trip& finish_stop() {
        run_until([&] { return question() != Question::none || world.result != Result::running; });
        return *this;
    }
};

/// A fight that never ends, one tick in, with the upgrade "it" held. `keys` are that upgrade's.
inline Trip skirmish_with(const std::string& keys, int players = 1) {
    Trip trip({.upgrades = "[it]\n" + keys}, {.mode = "skirmish", .players = players});
    trip.sail().run(1);
    trip.take("it");
    return trip;
}

}  // namespace turncoat
