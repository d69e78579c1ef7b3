// What the rigs of an Expedition's classes leave on the field: a bank of gunsmoke, or burning wreckage.
#include <algorithm>

#include "game/expedition/boons.hpp"
#include "view/effects/effects.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {

void Effects::show_rigs(const World& world, std::span<const Event> events) {
    constexpr float least_blast_that_burns = 50;
    constexpr int most_fires_in_a_tick = 2;
    const Expedition& expedition = *world.expedition();
    const auto has_kegs = [](const HeldBoon& held) { return held.boon->rig == Rig::keg; };
    int fires_left = std::ranges::any_of(expedition.held, has_kegs) ? most_fires_in_a_tick : 0;
    for (const Event& event : events) {
        if (event.kind == EventKind::blast && event.size >= least_blast_that_burns && fires_left-- > 0)
            presets_.blaze(event.position, event.size / 2);
    }
    world.objects.for_each<Player>([&](const Player& ship) {
        const Rig rig = rig_of(expedition, ship);
        if (rig == Rig::keg && world.tick() % 3 == 0)
            presets_.sparks(ship.position + Vec2{0, ship.extent() + 24}, 1, 3.5f, palette::gold, 180, 50);
        const auto fired = [&](const Event& event) {
            const auto place = static_cast<std::size_t>(event.amount);
            return event.kind == EventKind::boon_acted && event.position == ship.position &&
                   place < expedition.held.size() && expedition.held[place].boon->rig == Rig::cannon;
        };
        if (rig == Rig::cannon && expedition.situations[ship.seat].firing && std::ranges::any_of(events, fired))
            presets_.gunsmoke(ship.position - Vec2{0, ship.extent() + 34});
    });
}

}  // namespace turncoat
