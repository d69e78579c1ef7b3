#include "game/expedition/offers.hpp"

#include <algorithm>
#include <tuple>

#include "core/insertion_sort.hpp"
#include "game/expedition/boons.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

Random next_draw(World& world) {
    constexpr std::size_t draws_for_each_stop = 1000;
    Expedition& expedition = *world.expedition();
    const std::size_t stop = expedition.route.empty() ? 0 : expedition.route.back() + 1;
    return stream_of(world.run().seed, Stream::offers, stop * draws_for_each_stop + expedition.draws++);
}

}  // namespace

bool suits_fleet(const Expedition& expedition, const Boon& upgrade) {
    if (upgrade.suits) return expedition.classes.at(*upgrade.suits).bonuses > 0;
    return !upgrade.drawback && std::ranges::none_of(expedition.classes, &ClassStanding::bonuses);
}

std::vector<const Boon*> draw_offer(World& world, bool rare, const Choice& before) {
    const Expedition& expedition = *world.expedition();
    Random random = next_draw(world);
    // Shuffled whole, so that holding one upgrade does not change the order of the rest.
    std::vector<const Boon*> deck;
    for (std::vector<const Boon*> bag = expedition.chart->upgrades; !bag.empty();)
        deck.push_back(random.draw_from(bag));
    std::erase_if(deck,
                  [&](const Boon* upgrade) { return expedition.holds(*upgrade) || !can_afford(world, *upgrade); });
    insertion_sort(deck, [&](const Boon* upgrade) {
        return std::tuple(std::ranges::count(before.options, upgrade, &Option::boon), upgrade->rare != rare);
    });

    const auto size = std::min<std::ptrdiff_t>(expedition.rules->offered, std::ssize(deck));
    const auto suited =
        std::ranges::find_if(deck, [&](const Boon* upgrade) { return suits_fleet(expedition, *upgrade); });
    if (suited != deck.end() && suited - deck.begin() >= size)
        std::iter_swap(suited, deck.begin() + random.below(static_cast<int>(size)));
    deck.resize(static_cast<std::size_t>(size));
    return deck;
}

void forget_upgrades(World& world, int count) {
    Expedition& expedition = *world.expedition();
    Random random = next_draw(world);
    std::vector<const Boon*> upgrades;
    for (const HeldBoon& held : expedition.held) {
        if (held.boon->can_be_given_up()) upgrades.push_back(held.boon);
    }
    for (; count > 0 && !upgrades.empty(); --count) drop_boon(expedition, *random.draw_from(upgrades));
}

}  // namespace turncoat
