#include "game/components/fleet_copier.hpp"

#include "game/objects/factory.hpp"
#include "game/objects/parts.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// An arc in front of the boss, near enough to the flagship's half of the field for a copy to be turned.
Vec2 place_in_line(std::size_t index, std::size_t count) {
    constexpr float degrees_apart = 21;
    constexpr Vec2 reach{170, 150};
    const float from_middle = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
    return heading(180 + from_middle * degrees_apart) * reach;
}

// The flagship's own formation, facing it, in the clear sky below the boss.
Vec2 place_in_screen(const World& world, std::size_t index, std::size_t count) {
    constexpr Vec2 middle{0, 200};
    constexpr Vec2 opened{1.02f, -1.3f};
    const auto* formation = world.run().flagship->behaviours.find<FormationDef>();
    if (formation == nullptr || index >= formation->spread.size()) return place_in_line(index, count);
    return middle + formation->spread[index] * opened;
}

}  // namespace

void FleetCopier::start(Ship& /*ship*/, World& world) {
    std::size_t count = 0;
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.components.has<Ally>() && count < originals.size()) originals[count++] = {&ship.hull(), ship.rank};
    });
}

void FleetCopier::hash(Hasher& hasher) const {
    hasher.add(calls);
    for (const FleetEntry ally : originals) {
        hasher.add(ally.hull ? Name(ally.hull->name) : Name());
        if (ally.rank != Rank::recruit) hasher.add(ally.rank);
    }
}

void FleetCopier::call(const Ship& boss, World& world, const Attack& attack) {
    const auto own =
        static_cast<std::size_t>(std::ranges::find(originals, nullptr, &FleetEntry::hull) - originals.begin());
    const std::size_t count = std::max(own, fewest);
    const bool worthless = calls++ >= world.rules().boss.scoring_recruits;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 place = attack.screen ? place_in_screen(world, i, count) : place_in_line(i, count);
        const auto holds_it = [&](const Ship& part) {
            return is_copy(part) && part.components.get<Attachment>()->home == place;
        };
        if (any_part(world, boss, holds_it)) continue;
        const auto [hull, rank] = i < own ? originals[i] : FleetEntry{attack.recruits[i % attack.recruits.size()]};
        const int halves = attack.screen ? 2 + static_cast<int>(rank) : 2;
        spawn(world, hull, {}, boss.id(),
              {.health = attack.copies * hull->slots * halves / 2,
               .worthless = worthless,
               .berth = place,
               .grows = true,
               .escort = worthless,
               .counterfeit = attack.screen ? std::optional(rank) : std::nullopt});
    }
    world.report({EventKind::launched, boss.position});
}

bool is_copy(const Ship& ship) {
    const auto* mount = ship.components.get<Attachment>();
    return mount != nullptr && mount->part == nullptr;
}

bool screened(const World& world, const Ship& ship) {
    const auto* boss = ship.components.get<Boss>();
    return boss != nullptr && ship.hull().attacks[boss->attack].screen && any_part(world, ship, is_copy);
}

}  // namespace turncoat
