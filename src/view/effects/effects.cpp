#include "view/effects/effects.hpp"

#include "view/effects/palette.hpp"

namespace turncoat {
namespace {

constexpr float largest_fireball = 32;
constexpr float fiery_blast = 70;

}  // namespace

int hit_stop(std::span<const Event> events) {
    const auto earns_one = [](const Event& event) {
        return event.kind == EventKind::death || (event.kind == EventKind::kill && event.hull->boss());
    };
    return std::ranges::any_of(events, earns_one) ? 7 : 0;
}

void Effects::observe(const World& world, std::span<const Event> events) {
    presets_.update();
    for (const Event& event : events) show(event, world);
    if (world.expedition()) show_rigs(world, events);
    if (world.result == Result::running) show_damage(world);
    tremor_ = std::max(0.0f, tremor_ * 0.9f - 0.05f);
    shake_ = presets_.somewhere_within(tremor_);
}

void Effects::clear() {
    presets_.clear();
    tremor_ = 0;
    shake_ = {};
}

void Effects::show(const Event& event, const World& world) {
    const Vec2 at = event.position;
    switch (event.kind) {
        case EventKind::hit:
            presets_.twinkle(at + presets_.somewhere_within(4), 11, palette::ice, 6);
            if (world.tick() % 3 == 0) presets_.sparks(at, 1, 4, palette::gold, 180, 70);
            break;
        case EventKind::kill:
            blow_up(event, Side::hostile);
            if (event.hull->boss()) finish_boss(at);
            // Small fry die by the dozen, and their figures would hide the field.
            if (event.hull->medals > 0 || !event.hull->charge)
                pop_up(event, palette::gold, event.size > large_ship ? 1.5f : 1);
            break;
        case EventKind::graze:
            presets_.twinkle(at, 12, palette::white, 10);
            presets_.sparks(at, 3, 3.5f, palette::ice);
            break;
        case EventKind::flag_raised: presets_.signal(at, 80, 26, palette::white, 20); break;
        case EventKind::turn_shot: presets_.ring(at, 8, 34, palette::cyan, 12); break;
        case EventKind::turned:
            presets_.flash(at, 66, palette::cyan, 16);
            presets_.ring(at, 14, 60, palette::ice, 13);
            presets_.sparks(at, 14, 8, palette::ice);
            pop_up(event, palette::ice, 1.2f);
            break;
        case EventKind::ally_hit:
            presets_.signal(at, 10, 24, palette::cyan, 10);
            presets_.sparks(at, 5, 4, palette::cyan);
            break;
        case EventKind::ally_lost: blow_up(event, Side::friendly); break;
        case EventKind::medal: presets_.twinkle(at, 9, palette::gold, 10); break;
        case EventKind::ally_retired:
        case EventKind::power_up:
            presets_.ring(at, 10, 50, palette::gold, 20);
            presets_.sparks(at, 8, 5, palette::gold);
            break;
        case EventKind::ally_rejoined: presets_.ring(at, 50, 14, palette::cyan, 16); break;
        case EventKind::sacrifice:
            presets_.flash(at, event.size, palette::cyan, 24);
            presets_.signal(at, 20, event.size, palette::ice, 24);
            presets_.ring(at, 10, event.size * 0.7f, palette::cyan, 26, 5);
            presets_.sparks(at, 18, 12, palette::ice);
            tremble(5);
            break;
        case EventKind::struck: presets_.signal(at, 90, 6, palette::white, world.rules().sacrifice.grace); break;
        case EventKind::death: lose_flagship(event); break;
        case EventKind::attack_cleared:
        case EventKind::attack_ended:
            presets_.explode(at, 26);
            presets_.ring(at, 30, 190, palette::gold, 30);
            if (event.kind == EventKind::attack_ended) pop_up(event, palette::gold, 1.5f);
            tremble(3);
            break;
        case EventKind::detonated:
            presets_.explode(at, 22, 2);
            presets_.ring(at, 10, event.size, palette::fire, 14);
            tremble(2);
            break;
        case EventKind::deflected:
            if (world.tick() % 4 == 0) presets_.glance(at, event.size, palette::gold);
            break;
        case EventKind::launched: presets_.sparks(at, 8, 4, palette::gold); break;
        case EventKind::stolen:
            presets_.flash(at, 60, palette::fire, 18);
            presets_.signal(at, 70, 14, palette::fire, 18);
            break;
        case EventKind::mended: presets_.twinkle(at, 20, palette::ice, 20); break;
        case EventKind::pulse: presets_.signal(at, event.size / 3, event.size, palette::cyan, 14); break;
        case EventKind::blast:
            presets_.ring(at, event.size / 3, event.size, palette::cyan, 10);
            presets_.sparks(at, 4, event.size / 9, palette::ice);
            if (event.size >= fiery_blast) presets_.explode(at, std::min(event.size * 0.3f, largest_fireball));
            break;
        default: show_fleet_event(event, world); show_boss_event(event, world);
    }
}

// Smoke, and then fire, says which of the larger ships is close to its end.
void Effects::show_damage(const World& world) {
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (enemy.components.has<Boss>()) smoke_from_scars(enemy, world);
        const auto* health = enemy.components.get<Health>();
        const bool sturdy = enemy.hull().heavy() || enemy.extent() > large_ship;
        if (health == nullptr || !sturdy || (world.tick() + static_cast<int>(enemy.id())) % 7 != 0) return;
        const float left = static_cast<float>(health->points) / static_cast<float>(health->full);
        if (left > 0.5f || enemy.surrendering()) return;
        presets_.smoulder(presets_.somewhere_on(enemy.position, enemy.hull().hitbox), left < 0.3f);
    });
}

void Effects::blow_up(const Event& event, Side side) {
    const Hitbox& hitbox = event.hull->hitbox;
    presets_.wreck(event.position, event.rotation, event.hull->look(side), hitbox);
    presets_.explode(event.position, std::clamp(event.size, 14.0f, largest_fireball));
    if (event.size <= large_ship) return;

    presets_.ring(event.position, 20, std::min(event.size * 3, 150.0f), palette::fire, 24);
    tremble(std::min(event.size / 8, 7.0f));
    const int blasts = std::min(static_cast<int>(event.size / 12), 6);
    for (int i = 1; i <= blasts; ++i) presets_.explode(presets_.somewhere_on(event.position, hitbox), 19, 4 * i);
}

void Effects::lose_flagship(const Event& event) {
    blow_up(event, Side::friendly);
    presets_.explode(event.position, largest_fireball, 4);
    presets_.ring(event.position, 10, 190, palette::white, 34);
    presets_.sparks(event.position, 24, 13, palette::ice);
    tremble(9);
}

void Effects::pop_up(const Event& event, Colour colour, float size) {
    if (event.points == 0) return;
    const Vec2 place = field.grown(-28).clamp(event.position + Vec2{0, -22});
    presets_.write(place, strings_->number(event.points), colour, size);
}

}  // namespace turncoat
