#include "game/components/squadron.hpp"

#include "game/draw/layers.hpp"
#include "game/objects/factory.hpp"
#include "game/world.hpp"

namespace turncoat {

void Squadron::on_kill(Ship& ship, World& world, PlayerIndex /*by*/) const {
    if (leader != Id::none || squadron_size(world, ship) == 1) return;
    world.report(ship.event(EventKind::scattered));
    world.objects.for_each<Enemy>([&](Enemy& wingman) {
        if (follows(wingman, ship.id())) flee(world, wingman, ship.position.x);
    });
}

void Squadron::on_turn(Ship& ship, World& /*world*/) {
    ship.components.remove<Squadron>();
}

void Squadron::draw(DrawList& list, const Ship& ship, const World& world) const {
    constexpr int ticks_per_frame = 6;
    std::optional<SpriteDef> pennant = world.rules().cues.leader;
    if (leader != Id::none || !pennant) return;
    pennant->frame = static_cast<std::uint16_t>(world.tick() / ticks_per_frame % 4);
    list.add({*pennant, ship.sprite(list).position + Vec2{10, -18}, {}, layers::cues});
}

// Up the field, so that none flees into a flagship.
void flee(World& world, Ship& ship, float from_column) {
    ship.components.remove<Squadron>();
    disarm(world, ship);
    const float way = std::clamp(ship.position.x - from_column, -70.0f, 70.0f);
    ship.remove_controller();
    ship.components.add(PathFollower{.cruise = world.rules().squadron.flee_speed, .speed = 1, .course = heading(way)});
}

bool leads_squadron(const Ship& ship) {
    return follows(ship, Id::none);
}

bool follows(const Ship& ship, Id leader) {
    const auto* squadron = ship.components.get<Squadron>();
    return squadron != nullptr && squadron->leader == leader;
}

int squadron_size(const World& world, const Ship& ship) {
    int size = 1;
    if (leads_squadron(ship))
        world.objects.for_each<Enemy>([&](const Enemy& other) { size += follows(other, ship.id()) ? 1 : 0; });
    return size;
}

void spawn_wingmen(World& world, const HullKind& hull, Id leader, Vec2 position, const SpawnOverrides& overrides) {
    SpawnOverrides wingman = overrides;
    wingman.name = {};
    wingman.drop = nullptr;
    wingman.prompt = false;
    wingman.wingmen = 0;
    wingman.leader = leader;

    // One with no path comes down the field.
    const Vec2 ahead = overrides.first_step().value_or(Vec2{0, 1});
    const Vec2 astern = -(ahead / length(ahead));
    for (int i = 0; i < overrides.wingmen; ++i) {
        const int row = i / 2 + 1;
        const Vec2 step = rotated(astern, i % 2 == 0 ? -50 : 50) * world.rules().squadron.gap;
        spawn(world, &hull, position + step * static_cast<float>(row), Id::none, wingman);
    }
}

}  // namespace turncoat
