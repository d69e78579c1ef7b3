#include "session/feats.hpp"

#include <algorithm>

namespace turncoat {
namespace {

std::int64_t count_stops(const Expedition& expedition, StopKind kind) {
    return std::count_if(expedition.route.begin(), expedition.route.begin() + expedition.stops_done,
                         [&](std::size_t stop) { return expedition.chart->stops[stop].kind == kind; });
}

std::int64_t tally_of(const World& world, const Feat& feat) {
    const Expedition& expedition = *world.expedition();
    const RunStats& stats = world.stats;
    const auto is_ace = [](const Player& ship) { return ship.components.has<Ally>() && ship.rank == Rank::ace; };
    switch (feat.tally) {
        case FeatTally::stops: return expedition.stops_done;
        case FeatTally::class_hulls: return expedition.classes.at(feat.ship_class).hulls;
        case FeatTally::classes: return std::ranges::count_if(expedition.classes, &ClassStanding::bonuses);
        case FeatTally::full_classes:
            return std::ranges::count(expedition.classes, ShipClass::needs.size(), &ClassStanding::bonuses);
        case FeatTally::promotions: return stats.promotions;
        case FeatTally::turned: return stats.turned;
        case FeatTally::kills: return stats.kills;
        case FeatTally::grazes: return stats.grazes;
        case FeatTally::best_cash: return stats.best_cash;
        case FeatTally::score: return stats.score;
        case FeatTally::bosses_turned: return stats.bosses_turned;
        case FeatTally::aces: return std::ranges::count_if(world.objects.all<Player>(), is_ace);
        case FeatTally::hulls: return expedition.hulls;
        case FeatTally::upgrades: return expedition.count(Boon::Source::upgrade);
        case FeatTally::drawbacks:
            return std::ranges::count_if(expedition.held, [](const HeldBoon& held) { return held.boon->drawback; });
        case FeatTally::elites: return count_stops(expedition, StopKind::elite);
        case FeatTally::signals: return count_stops(expedition, StopKind::signal);
        case FeatTally::lives: return std::max(world.fleets[0].lives, world.fleets[1].lives);
        case FeatTally::tier: return world.run().tier;
        case FeatTally::hulls_found:
        case FeatTally::ever_turned: break;
    }
    return -1;
}

}  // namespace

bool meets(const World& world, const Feat& feat) {
    return (!feat.won || world.result == Result::cleared) && tally_of(world, feat) >= feat.at_least;
}

bool has_feat(const Progress& progress, const Feat& feat) {
    if (feat.tally == FeatTally::hulls_found) return std::ssize(progress.turned) >= feat.at_least;
    if (feat.tally != FeatTally::ever_turned) return progress.feats.contains(feat.name);
    std::int64_t turned = 0;
    for (const auto& [hull, count] : progress.turned) turned += count;
    return turned >= feat.at_least;
}

const Feat* lock_on(const ExpeditionRules& rules, const Progress& progress, Feat::Prize kind, std::string_view name) {
    const auto found = std::ranges::find_if(rules.feats, [&](const Feat& feat) {
        return feat.prize == kind && feat.unlocks == name && !has_feat(progress, feat);
    });
    return found == rules.feats.end() ? nullptr : &*found;
}

bool is_locked(const Definitions& definitions, const Progress& progress, const Mode& mode, const HullKind& flagship) {
    return mode.order == StageOrder::expedition &&
           lock_on(definitions.expedition, progress, Feat::Prize::flagship, flagship.name) != nullptr;
}

std::vector<std::string> locked_upgrades(const ExpeditionRules& rules, const Progress& progress) {
    std::vector<std::string> names = names_of(rules.upgrades);
    std::erase_if(names,
                  [&](const std::string& name) { return !lock_on(rules, progress, Feat::Prize::upgrade, name); });
    return names;
}

int open_tiers(const ExpeditionRules& rules, const Progress& progress) {
    std::int64_t won = 0;
    for (const ExpeditionRecord& run : progress.expeditions) won = std::max(won, run.won ? run.tier : 0);
    return static_cast<int>(std::min<std::int64_t>(won + 1, std::ssize(rules.tiers)));
}

}  // namespace turncoat
