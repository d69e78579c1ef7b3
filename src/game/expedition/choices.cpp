#include "game/expedition/choices.hpp"

#include <algorithm>
#include <utility>

#include "game/expedition/boons.hpp"
#include "game/expedition/offers.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/lives.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

/// Leads an Expedition from each question to the next.
class Voyage {
public:
    explicit Voyage(World& world) : world_(world), expedition_(*world.expedition()) {}

    /// To the next offer that is due, or else to the next stop.
    void proceed() {
        if (expedition_.here().leads_to.empty()) {
            expedition_.choice = {};
            expedition_.stops_done = static_cast<int>(expedition_.route.size());
            world_.result = Result::cleared;
        } else if (expedition_.rare_offers_due + expedition_.offers_due > 0) {
            ask_upgrade();
        } else {
            expedition_.stops_done = static_cast<int>(expedition_.route.size());
            ask(Question::route);
            for (const std::size_t stop : expedition_.here().leads_to) add({.kind = Option::Kind::stop, .stop = stop});
        }
    }

    void follow(Option option) {
        switch (option.kind) {
            case Option::Kind::stop: arrive(option.stop); return;
            case Option::Kind::reroll:
                --expedition_.rerolls;
                ask_upgrade();
                return;
            case Option::Kind::to_dismissal: ask_dismissal(); return;
            case Option::Kind::to_trade: ask_trade(); return;
            case Option::Kind::back: ask_dock(); return;
            case Option::Kind::take:
                close_offer();
                take_boon(world_, *option.boon);
                break;
            case Option::Kind::pass: close_offer(); break;
            case Option::Kind::repair: grant_extra_life(world_); break;
            case Option::Kind::dismiss:
                retire(world_, *world_.objects.find<Ship>(option.ally), 0);
                ++expedition_.rerolls;
                break;
            case Option::Kind::give_up:
                drop_boon(expedition_, *option.boon);
                ++expedition_.rare_offers_due;
                break;
        }
        make_ready();
        proceed();
    }

    // A boon may have taken slots away.
    void make_ready() {
        for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
            while (filled_slots(world_, seat) > slots_per_fleet(world_)) retire(world_, *next_out(world_, seat), 0);
        }
        world_.commit();
        settle_fleet(world_);
        take_stock(world_, {});
    }

private:
    void ask(Question question) {
        expedition_.choice = {.question = question, .asked_at = world_.tick(), .opening = {Choice::opening_ticks}};
    }
    void add(const Option& option) { expedition_.choice.options.push_back(option); }

    void close_offer() {
        if (expedition_.choice.question != Question::upgrade) return;
        --(expedition_.rare_offers_due > 0 ? expedition_.rare_offers_due : expedition_.offers_due);
    }

    void ask_upgrade() {
        const std::vector<const Boon*> offer = draw_offer(world_, expedition_.rare_offers_due > 0, expedition_.choice);
        ask(Question::upgrade);
        for (const Boon* upgrade : offer) add({.kind = Option::Kind::take, .boon = upgrade});
        if (expedition_.rerolls > 0 && !offer.empty()) add({Option::Kind::reroll});
        add({Option::Kind::pass});
    }

    void ask_signal(const Signal& signal) {
        ask(Question::signal);
        for (const Boon& reply : signal.replies) {
            if (can_afford(world_, reply)) add({.kind = Option::Kind::take, .boon = &reply});
        }
        add({Option::Kind::pass});
    }

    void ask_dock() {
        ask(Question::dock);
        const auto damaged = [&](const FleetState& fleet) {
            return !fleet.away && fleet.lives < expedition_.rules->repairs_below;
        };
        if (std::any_of(world_.fleets.begin(), world_.fleets.begin() + world_.run().players, damaged))
            add({Option::Kind::repair});
        if (expedition_.count_to_give_up() > 0) add({Option::Kind::to_trade});
        if (filled_slots(world_) > 0) add({Option::Kind::to_dismissal});
        add({Option::Kind::pass});
    }

    // The way back is first, so that no length of list can crowd it out.
    void ask_dismissal() {
        ask(Question::dismissal);
        add({Option::Kind::back});
        for (PlayerIndex seat = 0; seat < seat_count; ++seat)
            for_each_ally(world_, seat,
                          [&](const Ship& ally) { add({.kind = Option::Kind::dismiss, .ally = ally.id()}); });
    }

    void ask_trade() {
        ask(Question::trade);
        add({Option::Kind::back});
        for (const HeldBoon& held : expedition_.held) {
            if (held.boon->can_be_given_up()) add({.kind = Option::Kind::give_up, .boon = held.boon});
        }
    }

    void arrive(std::size_t index) {
        expedition_.route.push_back(index);
        expedition_.draws = 0;
        expedition_.arriving = std::exchange(expedition_.returning, {});
        const Stop& stop = expedition_.here();
        if (stop.twist) hold_boon(expedition_, *stop.twist);
        make_ready();
        if (stop.signal) {
            ask_signal(*stop.signal);
        } else if (!stop.has_fight()) {
            ask_dock();
        } else {
            begin_fight(stop);
        }
    }

    void begin_fight(const Stop& stop) {
        expedition_.choice = {};
        expedition_.fight_begins = true;
        world_.objects.release_if<Bullet>([](const Bullet& /*bullet*/) { return true; });
        world_.commit();
        world_.stage = StageDirector(world_.run(), static_cast<int>(expedition_.route.size()), stop.segment());
        world_.stats.stage = {};
        if (stop.kind != StopKind::convoy) return;
        for (FleetState& fleet : world_.fleets) fleet.charge = world_.rules().charge.full;
    }

    World& world_;
    Expedition& expedition_;
};

}  // namespace

void set_out(World& world) {
    const std::deque<Tier>& tiers = world.expedition()->rules->tiers;
    std::for_each(tiers.begin(), tiers.begin() + world.run().tier,
                  [&](const Tier& tier) { take_boon(world, tier.rule); });
    Voyage voyage(world);
    voyage.make_ready();
    voyage.proceed();
}

void finish_fight(World& world) {
    Expedition& expedition = *world.expedition();
    if (world.result != Result::running) return;
    const Stop& stop = expedition.here();
    if (stop.twist) drop_boon(expedition, *stop.twist);
    if (world.stats.stage[ScoreSource::cash] >= expedition.rules->cash_for_reroll) ++expedition.rerolls;
    if (stop.kind == StopKind::patrol) ++expedition.offers_due;
    if (stop.kind == StopKind::elite || stop.kind == StopKind::boss) ++expedition.rare_offers_due;
    Voyage(world).proceed();
}

void await_choice(World& world, const Input& input) {
    Choice& choice = world.expedition()->choice;
    if (!choice.listening()) {
        choice.opening.tick();
        if (choice.closing.tick()) Voyage(world).follow(choice.options[choice.answer]);
        return;
    }
    for (const PlayerInput& hands : input.seats) {
        if (!hands.holds(Button::choose) || hands.direction >= choice.options.size()) continue;
        choice.answer = hands.direction;
        choice.closing.start(Choice::closing_ticks);
        world.report({EventKind::chose, field.centre()});
        return;
    }
}

}  // namespace turncoat
