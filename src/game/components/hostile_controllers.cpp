// The controllers that fly the Armada's ships.
#include "game/components/controllers.hpp"
#include "game/components/flight_controllers.hpp"
#include "game/draw/layers.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr float acceleration = 0.06f;
constexpr float sway_degrees_per_tick = 0.75f;

// The speed from which a ship comes to rest gently in that distance.
float braking_speed(float distance_left) {
    return 0.3f + distance_left * 0.05f;
}

void descend_to(Ship& ship, float station, float top_speed) {
    const float speed = std::min(top_speed, braking_speed(std::abs(station - ship.position.y)));
    ship.position.y = approach(ship.position.y, station, speed);
}

}  // namespace

Vec2 PathFollower::advance() {
    if (pause.running()) {
        pause.tick();
        return {};
    }
    const std::size_t points = path ? path->points.size() : 0;
    speed = approach(speed, cruise, acceleration);
    if (next_point >= points) return course * speed;

    const Path::Point& ahead = path->points[next_point];
    speed = std::min(speed, braking_speed(distance(along, ahead.at) + ahead.to_pause));
    const Vec2 before = along;
    for (float stride = speed; next_point < points && !pause.running(); ++next_point) {
        const Path::Point& point = path->points[next_point];
        const float gap = distance(along, point.at);
        if (gap > 0) course = (point.at - along) / gap;
        along = approach(along, point.at, stride);
        if (gap > stride) break;
        stride -= gap;
        pause.start(point.pause);
    }
    return along - before;
}

void PathFollower::update(Ship& ship, World& world, const Input& /*input*/) {
    const bool leaving = fly_by(ship, world, advance() * mirroring(mirrored));
    const bool path_done = path == nullptr || next_point >= path->points.size();
    if (path_done && !pause.running() && leaving) world.objects.release(ship.id());
}

void PathFollower::hash(Hasher& hasher) const {
    hasher.add(mirrored, cruise, speed, next_point, along, course, pause);
    if (path && next_point < path->points.size()) hasher.add(path->points.size(), path->points[next_point].at);
}

void MirrorController::update(Ship& ship, World& world, const Input& /*input*/) {
    if (++age > world.rules().mirror_stays) {
        ship.position.y -= speed;
        if (ship.position.y < -hostile_gone_beyond) world.objects.release(ship.id());
        return;
    }
    descend_to(ship, std::min(station, field.centre().y), speed);
    if (const Player* flagship = world.nearest_flagship(ship.position)) {
        const Rect lane = field.grown(-ship.hull().hitbox.radius);
        ship.position.x = std::clamp(ship.position.x - flagship->last_move().x, lane.min.x, lane.max.x);
    }
}

void BossController::start(Ship& ship, World& /*world*/) {
    if (!ship.hull().entrance) berth.x = ship.position.x;
    home = berth;
    movement = &ship.hull().movement;
    sway = movement->sway;
}

void BossController::enter(Ship& ship, const Entrance& entrance) {
    const float left = 1 - static_cast<float>(++age) / static_cast<float>(entrance.ticks);
    const float away = left * left;
    const float size = mix(1, entrance.scale, away);
    ship.position = mix(berth, entrance.from, away);
    ship.pose.scale = {size, size};
    if (entrance.scale < 1) ship.pose.alpha = 1 - away * away;
    arrived = age >= entrance.ticks;
    if (arrived) age = 0;
}

void BossController::update(Ship& ship, World& world, const Input& /*input*/) {
    constexpr float elbow_room = 70;
    const float speed = ship.hull().speed;
    if (const std::optional<Entrance>& entrance = ship.hull().entrance; !arrived && entrance) {
        enter(ship, *entrance);
        return;
    }
    if (!arrived) {
        descend_to(ship, berth.y, speed);
        arrived = ship.position.y == berth.y;
        return;
    }
    const Player* flagship = world.nearest_flagship(ship.position);
    const std::vector<Vec2>& stops = movement->stops;
    const Vec2 stop = stops.empty() ? Vec2{} : stops[static_cast<std::size_t>(age / movement->stay) % stops.size()];
    if (!movement->against && movement->hunts == 0) {
        const float column = berth.x + stop.x;
        home.x = approach(home.x, column, std::min(speed, braking_speed(std::abs(column - home.x))));
    } else if (flagship) {
        if (movement->against) home.x -= flagship->last_move().x;
        home.x = approach(home.x, flagship->position.x, movement->hunts);
        const float margin = movement->margin.value_or(elbow_room);
        home.x = std::clamp(home.x, field.min.x + margin, field.max.x - margin);
    }
    const float station = movement->station.value_or(berth.y) + stop.y;
    home.y = approach(home.y, station, std::min(speed, braking_speed(std::abs(station - home.y))));
    sway = approach(sway, movement->sway, 1);

    // A figure of eight, much wider than it is tall.
    const float angle = static_cast<float>(++age) * sway_degrees_per_tick;
    ship.position = home + Vec2{heading(angle).x, heading(2 * angle).x / 6} * sway;
}

void StolenController::update(Ship& ship, World& world, const Input& /*input*/) {
    constexpr float top_speed = 3.5f;
    ship.pose.rotation = approach(ship.pose.rotation, 0, 2 * hostile_turn_rate);
    if (++age <= world.rules().theft.stays) {
        ship.position =
            approach(ship.position, post, std::min(top_speed, braking_speed(distance(ship.position, post))));
        return;
    }
    ship.position.y -= top_speed;
    if (ship.position.y < -hostile_gone_beyond) world.objects.release(ship.id());
}

void StolenController::draw(DrawList& list, const Ship& ship, const World& world) {
    const Vec2 above = ship.sprite(list).position - Vec2{0, ship.extent() + 14};
    list.add({world.rules().cues.stolen, above, {}, layers::cues});
}

}  // namespace turncoat
