#include "content/read_traits.hpp"

namespace turncoat {
namespace {

constexpr Range radius{0, 800};
constexpr Range degrees_a_tick{-30, 30};

Path read_path(const Value& line) {
    std::vector<Vec2> corners{{0, 0}};
    for (const Value& corner : line.as_list()) corners.push_back(corner.as_point(ranges::offset));
    if (corners.size() < 2) line.fail("'path' needs at least one point");
    return make_path(corners);
}

}  // namespace

Perks read_perks(Fields& fields) {
    const float pulse = fields.number("pulse", radius, 0);
    return {.shield = fields.number("shield", {0, 100}, 0),
            .armour = fields.integer("armour", {0, 100}, 0),
            .orbit = fields.number("orbit", degrees_a_tick, 0),
            .magnet = fields.number("magnet", radius, 0),
            .reach = fields.number("reach", {-radius.high, radius.high}, 0),
            .charge_per_second = fields.number("charge_per_second", {0, 100}, 0),
            .mends_every = fields.integer("mends_every", ranges::ticks, 0),
            .pulse = pulse,
            .pulse_every = pulse > 0 ? fields.integer("pulse_every", ranges::some_ticks) : 0,
            .ward = fields.number("ward", radius, 0),
            .blast = fields.number("blast", radius, 0),
            .multiplier = fields.integer("multiplier", {0, 10}, 0),
            .cools = fields.integer("cools", {0, 32}, 0)};
}

Launch read_launch(const Loader& loader, Fields& fields) {
    return {.hull = fields.need("hull", [&](const Value& name) { return loader.hull(name); }),
            .first = fields.integer("first", ranges::some_ticks, ticks_per_second),
            .every = fields.integer("every", ranges::some_ticks),
            .every_as_ally = fields.integer("every_as_ally", ranges::ticks, 0),
            .path = fields.need("path", read_path)};
}

Theft read_theft(Fields& fields) {
    return {.first = fields.integer("first", ranges::some_ticks, ticks_per_second),
            .every = fields.integer("every", ranges::some_ticks),
            .width = fields.number("width", {1, 480})};
}

Motion read_motion(Fields& fields) {
    return {.slide = fields.point("slide", ranges::offset, {}),
            .swing = fields.number("swing", {-180, 180}, 0),
            .period = fields.integer("period", ranges::some_ticks, 2 * ticks_per_second),
            .phase = fields.number("phase", {-360, 360}, 0),
            .orbit = fields.number("orbit", degrees_a_tick, 0),
            .reflected = fields.flag("reflected")};
}

Manoeuvre read_manoeuvre(Fields& fields, const Manoeuvre& usual) {
    Manoeuvre manoeuvre{.sway = fields.number("sway", {0, 240}, usual.sway),
                        .hunts = fields.number("hunts", ranges::speed, usual.hunts),
                        .against = fields.flag("against", usual.against)};
    fields.maybe("station", [&](const Value& station) { manoeuvre.station = station.as_number(ranges::station); });
    return manoeuvre;
}

}  // namespace turncoat
