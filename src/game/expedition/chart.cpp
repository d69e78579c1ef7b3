#include "game/expedition/chart.hpp"

#include <algorithm>

#include "game/expedition/waves.hpp"

namespace turncoat {
namespace {

/// Deals each of a list once before it deals any again.
template <class T>
class ShuffleBag {
public:
    explicit ShuffleBag(const std::deque<T>& all) : all_(&all) {}

    /// Null if the list is empty.
    const T* draw(Random& random) {
        if (left_.empty()) {
            for (const T& one : *all_) left_.push_back(&one);
        }
        return left_.empty() ? nullptr : random.draw_from(left_);
    }

private:
    const std::deque<T>* all_;
    std::vector<const T*> left_;
};

class Cartographer {
public:
    Cartographer(const ExpeditionRules& rules, const Run& run)
        : rules_(&rules),
          run_(&run),
          random_(stream_of(run.seed, Stream::map)),
          signals_(rules.signals),
          twists_(rules.twists) {}

    void add_act(std::size_t act, std::vector<Stop>& stops) {
        const Place* first = draw_place(act);
        const std::array places{first, draw_place(act)};
        for (std::size_t row = 0; row < Act::rows; ++row) {
            std::vector<StopKind> bag = rules_->acts[act].bags.at(row);
            // Both places are in every row.
            const auto odd_lane = static_cast<std::size_t>(random_.below(Act::lanes));
            const std::size_t next_row = stops.size() + Act::lanes;
            for (std::size_t lane = 0; lane < Act::lanes; ++lane) {
                const Place* place = places.at((row / 2 + (lane == odd_lane ? 1 : 0)) % 2);
                Stop& stop = stops.emplace_back(
                    Stop{.kind = random_.draw_from(bag), .act = act, .row = row, .lane = lane, .place = place});
                furnish(stop);
                link(stop, next_row);
            }
        }
        Stop& last = stops.emplace_back(
            Stop{.kind = StopKind::boss, .act = act, .row = Act::rows, .lane = 1, .place = places[1]});
        furnish(last);
        for (std::size_t lane = 0; act + 1 < rules_->acts.size() && lane < Act::lanes; ++lane)
            last.leads_to.push_back(stops.size() + lane);
    }

private:
    // One that the run has not been to, if there is one.
    const Place* draw_place(std::size_t act) {
        std::vector<const Place*> possible;
        for (const Place& place : rules_->places) {
            if (std::ranges::count(place.acts, static_cast<int>(act) + 1) > 0) possible.push_back(&place);
        }
        std::vector<const Place*> fresh = possible;
        std::erase_if(fresh, [this](const Place* place) { return std::ranges::count(visited_, place) > 0; });
        if (fresh.empty() && possible.size() > 1) std::erase(possible, visited_.back());
        return visited_.emplace_back(random_.draw_from(fresh.empty() ? possible : fresh));
    }

    // Each lane leads on to itself and its neighbours. The middle one may lack one of the three.
    void link(Stop& stop, std::size_t next_row) {
        if (stop.row + 1 == Act::rows) {
            stop.leads_to.push_back(next_row);
            return;
        }
        const auto closed =
            static_cast<std::size_t>(stop.lane == 1 ? random_.below(Act::lanes + 1) : 2 - static_cast<int>(stop.lane));
        for (std::size_t lane = 0; lane < Act::lanes; ++lane) {
            if (lane != closed) stop.leads_to.push_back(next_row + lane);
        }
    }

    void furnish(Stop& stop) {
        if (stop.kind == StopKind::signal) stop.signal = signals_.draw(random_);
        if (stop.kind == StopKind::signal && !stop.signal) stop.kind = StopKind::dock;
        if (!stop.has_fight()) return;

        if (stop.kind == StopKind::boss) stop.boss = stop.place->stage->boss();
        if (stop.kind == StopKind::elite && random_.below(2) == 0) stop.boss = midboss_of(*stop.place->stage);
        // Drawn on every tier, so that a seed has one map.
        const Boon* twist = twists_.draw(random_);
        const bool everywhere =
            std::any_of(rules_->tiers.begin(), rules_->tiers.begin() + run_->tier, std::mem_fn(&Tier::twists));
        if (stop.kind == StopKind::elite || (everywhere && stop.kind != StopKind::boss)) stop.twist = twist;
        if (stop.kind != StopKind::boss || !stop.boss) promise_hulls(stop);
    }

    // At most one is anything but a light flier, so that no sky is left to slow or heavy ships alone.
    void promise_hulls(Stop& stop) {
        const auto rare_build = [this](const HullKind* hull) { return build_of(*hull, *rules_) > Build::medium; };
        std::vector<const HullKind*> bag = stop.place->hulls;
        const bool convoy = stop.kind == StopKind::convoy;
        const int wanted = convoy ? 1 : rules_->promised_hulls - (stop.boss ? 1 : 0);
        if (convoy) std::erase_if(bag, rare_build);
        while (!bag.empty() && std::ssize(stop.hulls) < wanted) {
            if (rare_build(stop.hulls.emplace_back(random_.draw_from(bag)))) std::erase_if(bag, rare_build);
        }
    }

    const ExpeditionRules* rules_;
    const Run* run_;
    Random random_;
    ShuffleBag<Signal> signals_;
    ShuffleBag<Boon> twists_;
    std::vector<const Place*> visited_;
};

}  // namespace

Random stream_of(std::uint64_t seed, Stream purpose, std::size_t index) {
    Hasher hasher;
    hasher.add(seed, purpose, index);
    return Random(hasher.value());
}

Chart draw_chart(const ExpeditionRules& rules, const Run& run, const RunOptions& options) {
    Chart chart;
    Cartographer cartographer(rules, run);
    for (std::size_t act = 0; act < rules.acts.size(); ++act) cartographer.add_act(act, chart.stops);

    chart.anchorage = {.kind = StopKind::dock, .place = chart.stops.front().place};
    for (std::size_t lane = 0; lane < Act::lanes; ++lane) chart.anchorage.leads_to.push_back(lane);
    plan_stop(chart.anchorage, rules, *run.mode, Random());
    for (std::size_t i = 0; i < chart.stops.size(); ++i)
        plan_stop(chart.stops[i], rules, *run.mode, stream_of(run.seed, Stream::waves, i));

    for (const Boon& upgrade : rules.upgrades) {
        if (std::ranges::count(options.locked, upgrade.name) == 0) chart.upgrades.push_back(&upgrade);
    }
    return chart;
}

}  // namespace turncoat
