#include "game/rules/consorts.hpp"

#include "game/draw/layers.hpp"
#include "game/objects/factory.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// In two files, up the sides of the field.
Vec2 place_of(int post) {
    constexpr int in_a_file = 6;
    constexpr float lowest = 608;
    constexpr float gap = 54;
    const int file = post / 2 / in_a_file;
    const int place = post / 2 % in_a_file;
    const float inset = 22 + 36 * static_cast<float>(file);
    return {post % 2 == 0 ? field.min.x + inset : field.max.x - inset, lowest - gap * static_cast<float>(place)};
}

bool flies_for_you(const World& world, const HullKind* hull) {
    bool found = false;
    world.objects.for_each<Player>(
        [&](const Player& ship) { found = found || (&ship.hull() == hull && ship.components.has<Ally>()); });
    return found;
}

}  // namespace

void ConsortController::update(Ship& ship, World& world, const Input& /*input*/) {
    constexpr float speed = 5;
    constexpr float gone_beyond = -40;
    leaving = leaving || world.stage.over();
    ship.pose.rotation = approach(ship.pose.rotation, 0, 8);
    if (leaving) {
        ship.position.y -= speed;
        if (ship.position.y < gone_beyond) world.objects.release(ship.id());
        return;
    }
    const auto swell = static_cast<float>((world.tick() * 2 + std::int64_t{post} * 50) % 360);
    const Vec2 place = place_of(post) + Vec2{0, 3 * heading(swell).x};
    ship.position = approach(ship.position, place, std::min(speed, 0.3f + distance(ship.position, place) / 16));
}

int free_post(const World& world) {
    int post = 0;
    world.objects.for_each<Ship>([&](const Ship& ship) {
        if (const auto* consort = ship.components.get<ConsortController>()) post = std::max(post, consort->post + 1);
    });
    return post;
}

void make_consort(Ship& ship, int post) {
    ship.remove_controller();
    ship.components.remove_derived_from<BehaviourBase>();
    ship.components.add(ConsortController{.post = post});
    ship.layer = layers::consorts;
    ship.pose.scale = {0.85f, 0.85f};
}

void muster_consorts(World& world) {
    int post = free_post(world);
    for (const HullKind* hull : world.stage.plan().consorts) {
        if (std::ranges::count(world.stats.fallen_captains, hull) > 0 || flies_for_you(world, hull)) continue;
        const Vec2 astern = place_of(post) + Vec2{0, field.max.y / 2};
        spawn(world, hull, astern, Id::none, {.side = Side::friendly, .worthless = true, .post = post++});
    }
}

}  // namespace turncoat
