// The part of Effects that stages a boss's fight: its declarations, its surrender, and its turning or its death.
#include "object/tree.hpp"
#include "view/effects/boss_visuals.hpp"
#include "view/effects/effects.hpp"
#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

// The parts that can be shot are where a boss has any bulk.
const Ship& some_part_of(const Ship& boss, const World& world, std::int64_t choice) {
    const Ship* chosen = &boss;
    std::int64_t seen = 1;
    for_each_child(world.objects, boss.id(), [&](const auto& node) {
        const auto& part = static_cast<const Ship&>(node);
        if (part.extent() > large_ship && choice % ++seen == 0) chosen = &part;
    });
    return *chosen;
}

}  // namespace

void Effects::show_boss_event(const Event& event, const World& world) {
    const Vec2 at = event.position;
    switch (event.kind) {
        case EventKind::attack_declared:
            for (int i = 0; i < 3; ++i) presets_.ring(at, 260, 16, palette::gold, 30, 22 + 10 * i);
            break;
        case EventKind::surrendered: presets_.signal(at, 260, 50, palette::white, 36); break;
        case EventKind::boss_turned:
            presets_.flash(at, 150, palette::cyan, 30);
            for (int i = 0; i < 3; ++i) presets_.ring(at, 20, 330, i == 1 ? palette::cyan : palette::ice, 52, 12 * i);
            presets_.sparks(at, 40, 14, palette::ice);
            tremble(4);
            break;
        case EventKind::boss_doomed:
            presets_.explode(at, 40);
            pop_up(event, palette::gold, 2);
            tremble(7);
            break;
        case EventKind::boss_breaking: break_up(event, world); break;
        case EventKind::wrecked:
            blow_up(event, Side::hostile);
            if (event.hull->ground) break;
            presets_.explode(at, 30, 2);
            tremble(5);
            break;
        case EventKind::defected:
            presets_.flash(at, 66, palette::cyan, 16);
            presets_.signal(at, 14, 90, palette::ice, 20);
            presets_.sparks(at, 14, 8, palette::ice);
            pop_up(event, palette::ice, 1.2f);
            break;
        default: break;
    }
}

void Effects::smoke_from_scars(const Ship& boss, const World& world) {
    constexpr int ticks_between_puffs = 5;
    const int scars = scar_count(world, boss);
    if (scars == 0 || boss.appearance.repainted > 0 || world.tick() % ticks_between_puffs != 0) return;
    const auto number = static_cast<int>(world.tick() / ticks_between_puffs % std::max(scars, 4));
    // The oldest have burnt out.
    if (number < scars) presets_.smoulder(boss.position + scar_offset(boss, number), number + 2 >= scars);
}

// Blasts come faster and faster, and light breaks out through the hull.
void Effects::break_up(const Event& event, const World& world) {
    const auto* ship = world.objects.find<Enemy>(event.subject);
    if (!ship) return;
    const int left = ship->components.get<Boss>()->timer.left;
    const float doom = 1 - static_cast<float>(left) / static_cast<float>(dying_ticks(ship->hull(), world.rules()));
    tremble(1.5f + 2.5f * doom);
    if (left % (doom < 0.5f ? 9 : 5) == 0) {
        const Ship& part = some_part_of(*ship, world, left);
        presets_.explode(presets_.somewhere_on(part.position, part.hull().hitbox), 15 + 7 * doom);
    }
    if (doom > 0.3f && left % 11 == 0 && left < 160)
        presets_.ray(event.position, 170 + 130 * doom, palette::gold, left + 10);
    constexpr int gathering = 26;
    if (left == gathering) presets_.ring(event.position, 230, 8, palette::white, gathering);
}

void Effects::finish_boss(Vec2 at) {
    presets_.ring(at, 30, 420, palette::white, 44);
    presets_.ring(at, 20, 260, palette::fire, 50, 10);
    presets_.sparks(at, 40, 20, palette::gold);
    presets_.explode(at, 64, 3);
    for (int i = 0; i < 8; ++i) {
        presets_.explode(at + heading(static_cast<float>(i) * 135) * Vec2{90, 62}, 26, 8 + 4 * i);
    }
    tremble(13);
}

}  // namespace turncoat
