#include "game/stage/run.hpp"

#include <fmt/format.h>

namespace turncoat {
namespace {

template <class Named>
const Named* choose(const std::deque<Named>& all, std::string_view what, const std::string& name) {
    if (const Named* found = find_named(all, name)) return found;
    throw Error(unknown(what, name, names_of(all)));
}

const HullKind* choose_flagship(const Mode& mode, const std::string& name) {
    std::vector<std::string> names;
    for (const HullKind* hull : mode.flagships) {
        if (name.empty() || hull->name == name) return hull;
        names.push_back(hull->name);
    }
    throw Error(unknown("ship", name, names));
}

void choose_stages(Run& run, int stage, bool onwards) {
    const Mode& mode = *run.mode;
    if (stage < 1 || static_cast<std::size_t>(stage) > mode.stages.size()) {
        throw Error(
            fmt::format("there is no stage {}: the last stage of '{}' is {}", stage, mode.name, mode.stages.size()));
    }
    run.first_stage = static_cast<std::size_t>(stage - 1);
    if (!onwards) run.last_stage = run.first_stage;
    if (mode.order == StageOrder::stages) return;
    for (std::size_t i = run.first_stage; i <= run.last_stage; ++i) {
        if (std::ranges::any_of(mode.stages[i]->spawns, &Spawn::boss)) return;
    }
    throw Error(fmt::format("stage {} has no boss, which '{}' needs", stage, mode.name));
}

void choose_attack(Run& run, const std::string& name) {
    std::vector<std::string> names;
    for (std::size_t stage = run.first_stage; stage <= run.last_stage; ++stage) {
        for (const BossAttackRef& place : attacks_of(*run.mode->stages[stage], *run.difficulty)) {
            names.push_back(place.plan().name);
            if (names.back() != name) continue;
            run.attack = place;
            run.first_stage = run.last_stage = stage;
            return;
        }
    }
    throw Error(unknown("attack", name, names));
}

void choose_fleet(Run& run, const Definitions& definitions, const std::vector<std::string>& names) {
    if (run.flagship->guns.empty()) throw Error(fmt::format("'{}' is played without a fleet", run.mode->name));
    std::vector<FleetEntry>& fleet = run.fleet.emplace();
    if (names.size() == 1 && names.front() == no_fleet && !find_named(definitions.hulls, no_fleet)) return;
    std::int64_t slots = 0;
    for (const std::string& name : names) slots += fleet.emplace_back(definitions.fleet_entry(name)).hull->slots;
    const int room = definitions.rules.fleet.slots / run.players;
    if (slots > room) throw Error(fmt::format("that fleet needs {} slots, and a player has {}", slots, room));
}

void choose_expedition(Run& run, const ExpeditionRules& rules, const RunOptions& options) {
    if (run.mode->order != StageOrder::expedition) {
        if (options.tier == 1 && options.start.empty()) return;
        throw Error(
            fmt::format("only an expedition has tiers and starting fleets, and '{}' is not one", run.mode->name));
    }
    if (options.stage || !options.attack.empty())
        throw Error(fmt::format("'{}' is flown by its chart, so it takes no stage or attack", run.mode->name));
    if (options.tier < 1 || options.tier > std::ssize(rules.tiers))
        throw Error(fmt::format("there is no tier {}: the last is {}", options.tier, rules.tiers.size()));
    run.start = options.start.empty() ? &rules.fleets.front() : choose(rules.fleets, "starting fleet", options.start);
}

void choose_respawn(Run& run, std::optional<int> bullets) {
    const std::optional<Respawn>& respawn = run.mode->respawn;
    if (!respawn)
        throw Error(fmt::format("only a stress mode takes a number of bullets, and '{}' is not one", run.mode->name));
    run.respawned_bullets = bullets.value_or(respawn->bullets);
    run.respawned_enemies = respawn->enemies;
    if (run.respawned_bullets < 0 || run.respawned_bullets > Respawn::most_bullets)
        throw Error(fmt::format("a stress mode takes 0 to {} bullets", Respawn::most_bullets));
}

}  // namespace

std::vector<BossAttackRef> attacks_of(const StageDef& stage, const Difficulty& difficulty) {
    std::vector<BossAttackRef> places;
    for (std::size_t i = 0; i < stage.spawns.size(); ++i) {
        const Spawn& spawn = stage.spawns[i];
        if (!spawn.boss() || !spawn.appears_on(difficulty.rank)) continue;
        const HullKind* boss = std::get<const HullKind*>(spawn.kind);
        for (std::size_t number = 0; number < boss->attacks.size(); ++number) places.push_back({i, boss, number});
    }
    return places;
}

Run::Run(const Definitions& definitions, const RunOptions& options)
    : mode(choose(definitions.modes, "mode", options.mode)),
      difficulty(choose(definitions.difficulties, "difficulty", options.difficulty)),
      flagship(choose_flagship(*mode, options.ship)),
      second_flagship(options.second_ship.empty() ? flagship : choose_flagship(*mode, options.second_ship)),
      last_stage(mode->stages.size() - 1),
      players(options.players),
      seed(options.seed),
      continues(options.continues && mode->continues),
      tier(options.tier) {
    if (players < 1 || players > seat_count) throw Error(fmt::format("a run takes 1 to {} players", seat_count));
    if (players == 1 && !options.second_ship.empty()) throw Error("a second ship needs a second player");
    if (options.onwards && !options.attack.empty()) throw Error("an attack is played alone, so it cannot go onwards");
    choose_expedition(*this, definitions.expedition, options);
    if (options.stage) choose_stages(*this, *options.stage, options.onwards);
    if (!options.attack.empty()) choose_attack(*this, options.attack);
    if (!options.fleet.empty()) choose_fleet(*this, definitions, options.fleet);
    if (mode->respawn || options.bullets) choose_respawn(*this, options.bullets);
}

std::span<const FleetEntry> Run::starting_fleet() const {
    if (fleet) return *fleet;
    if (start) return start->allies;
    if (mode->order == StageOrder::endless || flagship->guns.empty()) return {};
    return mode->stages[first_stage]->fleet;
}

}  // namespace turncoat
