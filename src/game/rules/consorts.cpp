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

// Each loops about the flagship at a pace of its own, so that together they seethe.
Vec2 place_in_flock(const World& world, Vec2 flagship, int post) {
    const auto phase = [&](std::int64_t pace) {
        return static_cast<float>((world.tick() * pace + std::int64_t{post} * 275) % 720) / 2;
    };
    const Vec2 loop{heading(phase(2 + post % 3)).x * 170, heading(phase(5 + post % 2 * 2)).y * 100};
    constexpr Rect room{field.min + Vec2{150, 120}, field.max - Vec2{150, 120}};
    return room.clamp(flagship - Vec2{0, 40}) + loop;
}

// It trails out to its own side, and is pulled along when its line comes taut.
Vec2 place_in_tow(const Ship& ship, Vec2 tug, int post) {
    constexpr float line = 38;
    const Vec2 adrift = ship.position + Vec2{post % 2 == 0 ? -1.2f : 1.2f, 0.9f};
    return approach(tug, adrift, line);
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
    if (const Player* flagship = station == ConsortStation::side ? nullptr : world.flagship(ship.seat)) {
        const Ship* tug = towed_by(world, ship);
        const Vec2 place =
            tug ? place_in_tow(ship, tug->position, post) : place_in_flock(world, flagship->position, post);
        ship.position = approach(ship.position, field.grown(-12).clamp(place), 1.5f * speed);
        return;
    }
    const auto swell = static_cast<float>((world.tick() * 2 + std::int64_t{post} * 50) % 360);
    const Vec2 place = place_of(post) + Vec2{0, 3 * heading(swell).x};
    ship.position = approach(ship.position, place, std::min(speed, 0.3f + distance(ship.position, place) / 16));
}

const Ship* towed_by(const World& world, const Ship& consort) {
    const auto* own = consort.components.get<ConsortController>();
    if (!own || own->station != ConsortStation::tow || own->leaving) return nullptr;
    const Ship* tug = world.flagship(consort.seat);
    int nearest = -1;
    world.objects.for_each<Player>([&](const Player& ship) {
        const auto* other = ship.components.get<ConsortController>();
        if (!other || other->station != own->station || ship.seat != consort.seat) return;
        if (other->post % 2 != own->post % 2 || other->post >= own->post || other->post < nearest) return;
        nearest = other->post;
        tug = &ship;
    });
    return tug;
}

int free_post(const World& world, ConsortStation station) {
    int post = 0;
    world.objects.for_each<Ship>([&](const Ship& ship) {
        const auto* consort = ship.components.get<ConsortController>();
        if (consort != nullptr && consort->station == station) post = std::max(post, consort->post + 1);
    });
    return post;
}

void make_consort(Ship& ship, int post, ConsortStation station) {
    ship.remove_controller();
    ship.components.remove_derived_from<BehaviourBase>();
    ship.components.add(ConsortController{.station = station, .post = post});
    ship.layer = layers::consorts;
    // Among the fleet it is small, so as not to pass for an ally that would stop a bullet.
    const float size = station == ConsortStation::side ? 0.85f : std::min(0.65f, 13 / std::max(ship.extent(), 1.0f));
    ship.pose.scale = {size, size};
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
