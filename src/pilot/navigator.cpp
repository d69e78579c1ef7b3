#include "pilot/navigator.hpp"

#include <algorithm>

#include "game/expedition/boons.hpp"
#include "game/expedition/classes.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/promotion.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat::pilot {
namespace {

/// Values everything in the units of a boon's `worth`, in which a life is about 10.
class Appraiser {
public:
    Appraiser(const World& world, const Strategy& strategy)
        : world_(world), expedition_(*world.expedition()), held_to_(strategy.held_to) {}

    float of(const Option& option) const {
        constexpr float fair_upgrade = 3.5f;
        constexpr float rare_upgrade = 6;
        switch (option.kind) {
            case Option::Kind::stop: return of_route(expedition_.chart->stops[option.stop]);
            case Option::Kind::take: return of_boon(*option.boon);
            case Option::Kind::reroll: return fair_upgrade;
            case Option::Kind::repair: return of_life();
            case Option::Kind::to_trade: return rare_upgrade - worst_upgrade();
            case Option::Kind::give_up: return rare_upgrade - of_boon(*option.boon);
            case Option::Kind::to_dismissal: return 0.1f;
            case Option::Kind::dismiss: return -of_ally(*world_.objects.find<Ship>(option.ally));
            case Option::Kind::pass: return 0;
            case Option::Kind::back: break;
        }
        return -std::numeric_limits<float>::max();
    }

private:
    float of_life() const { return world_.fleets[0].lives < expedition_.rules->repairs_below ? 10.0f : 0.0f; }

    float of_ally(const Ship& ally) const {
        return static_cast<float>(value_of(world_, ally) + class_value(world_, ally));
    }

    // A bonus for part of the fleet is worth as much as that part does of the work.
    float of_boon(const Boon& boon) const {
        const Bonus& bonus = boon.bonuses.front();
        if (bonus.to <= Scope::allies) return boon.worth * (held_to_ && boon.suits == held_to_ ? 1.2f : 1);
        float all = 1;
        float its = 0;
        for_each_ally(world_, 0, [&](const Ship& ally) {
            all += work_of(world_, ally);
            if (applies_to(bonus, ally)) its += work_of(world_, ally);
        });
        return boon.worth * (0.2f + 1.6f * its / all + (held_to_ && boon.suits == held_to_ ? 0.4f : 0));
    }

    float worst_upgrade() const {
        float worst = std::numeric_limits<float>::max();
        for (const HeldBoon& held : expedition_.held) {
            if (held.boon->source == Boon::Source::upgrade) worst = std::min(worst, of_boon(*held.boon));
        }
        return worst;
    }

    float of_hull(const HullKind& hull) const {
        bool has = false;
        bool gathering = false;
        for_each_ally(world_, 0, [&](const Ship& ally) {
            has = has || &ally.hull() == &hull;
            gathering = gathering || (&ally.hull() == &hull && ally.rank != Rank::ace);
        });
        float value = gathering ? 0.6f : 0;
        for (std::size_t i = 0; i < ShipClass::most; ++i) {
            const int hulls = expedition_.classes[i].hulls;
            if (!hull.in_class(i) || (held_to_ && held_to_ != i)) continue;
            if (!has && hulls < ShipClass::needs.back())
                value += 0.3f * static_cast<float>(hulls) + (held_to_ ? 1.5f : 0);
        }
        return value;
    }

    float of_stop(const Stop& stop) const {
        constexpr float risk_of_midboss = 1.5f;
        // In the order of StopKind.
        const std::array pays{3.0f, 1.5f, 3.5f, std::max(of_life(), 3.0f), 4.5f, 0.0f};
        float value = pays.at(static_cast<std::size_t>(stop.kind));
        if (stop.kind == StopKind::elite && stop.boss) value -= risk_of_midboss;
        for (const HullKind* hull : stop.hulls) value += of_hull(*hull);
        return value;
    }

    // With the best that it leads to within the act.
    float of_route(const Stop& stop) const {
        float best = 0;
        for (const std::size_t next : stop.leads_to) {
            if (stop.kind != StopKind::boss) best = std::max(best, of_route(expedition_.chart->stops[next]));
        }
        return of_stop(stop) + 0.8f * best;
    }

    const World& world_;
    const Expedition& expedition_;
    std::optional<std::size_t> held_to_;
};

}  // namespace

PlayerInput answer_choice(const World& world, const Strategy& strategy, std::uint64_t seed) {
    const Choice& choice = *world.choice();
    if (!choice.listening()) return {};
    const Appraiser appraiser(world, strategy);
    Random lots(seed + static_cast<std::uint64_t>(world.tick()));
    std::size_t best = 0;
    float best_value = -std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < choice.options.size(); ++i) {
        const Option& option = choice.options[i];
        const bool idle = option.kind == Option::Kind::back ||
                          (option.kind == Option::Kind::pass && choice.question != Question::signal);
        float value = idle ? -1 : 0;
        if (strategy.recruiting == Recruiting::by_chance) value += lots.between(0, 1);
        if (strategy.recruiting == Recruiting::for_sets) value = appraiser.of(option);
        if (value <= best_value) continue;
        best = i;
        best_value = value;
    }
    return PlayerInput::choosing(best);
}

}  // namespace turncoat::pilot
