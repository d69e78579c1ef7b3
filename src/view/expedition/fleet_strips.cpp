#include "view/expedition/fleet_strips.hpp"

#include <algorithm>

#include "game/draw/fleet_cues.hpp"
#include "game/draw/player_colours.hpp"
#include "game/expedition/boons.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

bool is_shown(const HeldBoon& held) {
    const Boon& boon = *held.boon;
    const auto lasts = [](const Bonus& bonus) {
        return bonus.perks.own != Modifiers{} || !bonus.perks.triggers.empty();
    };
    if (boon.source == Boon::Source::reply) return std::ranges::any_of(boon.bonuses, lasts);
    return boon.source == Boon::Source::upgrade || boon.source == Boon::Source::twist;
}

bool is_waiting(const Expedition& expedition, const HeldBoon& held) {
    const auto rests = [](Timer rest) { return rest.left > ticks_per_second / 2; };
    return !in_force(expedition, held.boon->bonuses.front(), 0) || std::ranges::any_of(held.rests, rests);
}

}  // namespace

void show_classes(const WidgetRef& strip, const Expedition& expedition, const ExpeditionArt& art) {
    std::size_t next = 0;
    strip.for_each_child([&](const WidgetRef& cell) {
        const std::size_t index = next++;
        cell.show(index < expedition.rules->classes.size());
        if (index >= expedition.rules->classes.size()) return;
        const ClassStanding& standing = expedition.classes.at(index);
        const int needs = ShipClass::needs.at(std::min(standing.bonuses, ShipClass::needs.size() - 1));
        art.put(cell["icon"], art.of(expedition.rules->classes[index]));
        cell["count"].fill(
            {{"hulls", std::to_string(std::min(standing.hulls, needs))}, {"needs", std::to_string(needs)}});
        cell["count"].widget().look.tint =
            Tint::all(standing.bonuses == ShipClass::needs.size() ? palette::gold : palette::white);
        cell.widget().pose.alpha = standing.bonuses > 0 ? 1 : 0.45f;
    });
}

void show_allies(const WidgetRef& strip, const World& world, const ExpeditionArt& art) {
    const auto& fleet = world.expedition()->last_fleet;
    const Arrival* next = fleet.begin();
    strip.for_each_child([&](const WidgetRef& cell) {
        cell.show(next != fleet.end());
        if (next == fleet.end()) return;
        art.put(cell["icon"], look_of(*next->ally.hull, Side::friendly, next->seat));
        art.put(cell["rank"], rank_sign(world.rules().cues, next->ally.rank).value_or(SpriteDef{}));
        ++next;
    });
}

void show_boons(const WidgetRef& strip, const Expedition& expedition, const ExpeditionArt& art,
                std::span<const Event> events) {
    // Slower than anything that could be called a flicker.
    constexpr int ticks_between_leaps = 30;
    const HeldBoon* next = expedition.held.begin();
    strip.for_each_child([&](const WidgetRef& cell) {
        next = std::find_if(next, expedition.held.end(), is_shown);
        cell.show(next != expedition.held.end());
        if (next == expedition.held.end()) return;
        const WidgetRef icon = cell["icon"];
        art.put(icon, art.of(*next->boon));
        icon.widget().pose.alpha = is_waiting(expedition, *next) ? 0.4f : 1;
        const auto acted = [&](const Event& event) {
            return event.kind == EventKind::boon_acted && event.amount == next - expedition.held.begin();
        };
        if (icon.widget().age > ticks_between_leaps && std::ranges::any_of(events, acted)) icon.replay();
        ++next;
    });
}

}  // namespace turncoat
