#include "game/components/boss.hpp"
#include "game/objects/factory.hpp"
#include "game/world.hpp"
#include "object/tree.hpp"

namespace turncoat {
namespace {

// An arc in front of the boss, near enough to the flagship's half of the field for a copy to be turned.
Vec2 place_in_line(std::size_t index, std::size_t count) {
    constexpr float degrees_apart = 21;
    constexpr Vec2 reach{170, 150};
    const float from_middle = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
    return heading(180 + from_middle * degrees_apart) * reach;
}

}  // namespace

void FleetCopier::start(Ship& /*ship*/, World& world) {
    std::size_t count = 0;
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.components.has<Ally>() && count < hulls.size()) hulls[count++] = &ship.hull();
    });
}

void FleetCopier::hash(Hasher& hasher) const {
    hasher.add(calls);
    for (const HullKind* hull : hulls) hasher.add(hull ? Name(hull->name) : Name());
}

void FleetCopier::call(const Ship& boss, World& world, const Attack& attack) {
    const auto own = static_cast<std::size_t>(std::ranges::find(hulls, nullptr) - hulls.begin());
    const std::size_t count = std::max(own, fewest);
    const bool worthless = calls++ >= world.rules().boss.scoring_recruits;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 place = place_in_line(i, count);
        bool present = false;
        for_each_child(world.objects, boss.id(), [&](const auto& child) {
            const auto* mount = static_cast<const Ship&>(child).components.template get<Attachment>();
            present = present || (mount != nullptr && mount->part == nullptr && mount->home == place);
        });
        if (present) continue;
        const HullKind* hull = i < own ? hulls[i] : attack.recruits[i % attack.recruits.size()];
        spawn(world, hull, {}, boss.id(),
              {.health = attack.copies * hull->slots,
               .worthless = worthless,
               .berth = place,
               .grows = true,
               .escort = worthless});
    }
    world.report({EventKind::launched, boss.position});
}

}  // namespace turncoat
