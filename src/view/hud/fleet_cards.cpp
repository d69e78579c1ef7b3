#include "view/hud/fleet_cards.hpp"

#include <algorithm>

#include "game/draw/fleet_cues.hpp"
#include "game/draw/player_colours.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/stats.hpp"
#include "ui/display_names.hpp"
#include "ui/grid_fitting.hpp"

namespace turncoat {

FleetCards::FleetCards(const Content& content, const WidgetRef& cards)
    : content_(&content), group_(cards), slots_(cards.widget().design().drawn_copies) {
    for (const WidgetRef& card : cards.children()) {
        cards_.push_back({card["empty"], card["ally"], card["icon"], card["name"], card["pips"], card["joined"],
                          card.find("rank"), card.find("next-out"), card.find("marks")});
    }
    if (slots_ == 0) slots_ = cards.child_count();
    fit_copies(group_, slots_);
    members_.reserve(capacity_for_play.ships);
    members_before_.reserve(capacity_for_play.ships);
}

void FleetCards::set_slots(int slots) {
    slots = std::min(slots, static_cast<int>(cards_.size()));
    if (std::exchange(slots_, slots) != slots) fit_copies(group_, slots);
}

void FleetCards::observe(const World& world, std::optional<PlayerIndex> seat, bool shakes) {
    std::swap(members_, members_before_);
    members_.clear();
    auto card = cards_.begin();
    const auto end = card + slots_;
    // If there are too few cards, a heavy hull's faint ones give way.
    auto spare = slots_ - std::ranges::count_if(world.objects.all<Player>(), [&](const Player& ship) {
                     return is_ally_of(ship, seat.value_or(ship.seat));
                 });
    world.objects.for_each<Player>([&](const Player& ship) {
        if (!is_ally_of(ship, seat.value_or(ship.seat))) return;
        const Member now =
            members_.emplace_back(Member{ship.id(), ship.components.get<Ally>()->pips, ship.appearance.rank});
        const auto before = std::ranges::find(members_before_, now.id, &Member::id);
        for (int i = 0; i < ship.hull().slots && card != end; ++i, ++card) {
            if (i > 0 && spare-- <= 0) break;
            fill(*card, ship, world, i == 0);
            show_insignia(*card, ship, world, i == 0);
            if (before == members_before_.end() || before->rank != now.rank) {
                card->joined.replay();
            } else if (shakes && now.pips < before->pips) {
                card->ally.replay();
            }
        }
    });
    for (; card != end; ++card) {
        card->empty.show();
        card->ally.show(false);
    }
}

// They are the same signs that it wears on the field.
void FleetCards::show_insignia(const Card& card, const Player& ship, const World& world, bool first) {
    const IndicatorSprites& cues = world.rules().cues;
    const auto wear = [first](const std::optional<WidgetRef>& piece, const std::optional<SpriteDef>& sign, bool worn) {
        if (!piece) return;
        piece->show(first && worn && sign);
        if (sign) piece->widget().look = *sign;
    };
    wear(card.rank, rank_sign(cues, ship.appearance.rank), true);
    wear(card.next_out, cues.sacrifice_target, world.fleets[ship.seat].sacrifice_target == ship.id());
    int place = 0;
    if (card.marks)
        card.marks->for_each_child([&](const WidgetRef& notch) { wear(notch, cues.dock, place++ < ship.marks); });
}

// A heavy hull shows in its first slot, and faintly in the others that it fills.
void FleetCards::fill(const Card& card, const Player& ship, const World& world, bool first) const {
    card.empty.show(false);
    card.ally.show();
    card.ally.widget().pose.alpha = first ? 1 : 0.3f;
    constexpr float largest_that_fits = 19;
    card.icon.widget().look = ship.look;
    card.icon.widget().look.scale *= std::min(largest_that_fits / std::max(ship.extent(), 1.0f), 1.0f);
    card.name.fill(title_of(*content_, ship.hull()));
    card.pips.show(first);
    int lamps = 0;
    card.pips.for_each_child([&](const WidgetRef& pip) {
        pip.widget().look = coloured_for(ship.seat, pip.widget().design().look);
        ++lamps;
    });
    // With more pips than lamps, the lamps show its share of them.
    const int full = std::max({full_pips(world, ship), lamps, 1});
    card.pips.light(std::max(ship.components.get<Ally>()->pips * lamps / full, 1));
}

}  // namespace turncoat
