#include "content/layout/animation.hpp"

#include <fmt/format.h>

#include "content/parse/table_reader.hpp"
#include "core/angle.hpp"

namespace turncoat {
namespace {

float share_of(float time, int ticks) {
    return std::clamp(time / static_cast<float>(ticks), 0.0f, 1.0f);
}

float wave(float time, float period) {
    return heading(360 * time / period).x;
}

// Movement is slowest near rest, so a piece brakes as it enters and gathers speed as it leaves.
AnimationPose towards(const AnimationPose& away, float share) {
    const float eased = share * share * share;
    return {away.shift * eased, mix({1, 1}, away.scale, eased), mix(1, away.alpha, share * share)};
}

AnimationPose read_displacement(TableReader& fields, std::string_view phase) {
    const auto number = [&](std::string_view key, Range range, float fallback) {
        return fields.number(fmt::format("{}_{}", phase, key), range, fallback);
    };
    constexpr Range scales{0, 100};
    return {{number("x", ranges::offset, 0), number("y", ranges::offset, 0)},
            Vec2{number("width", scales, 1), number("height", scales, 1)},
            number("alpha", ranges::share, 0)};
}

}  // namespace

AnimationPose Animation::at(float age) const {
    float time = age - static_cast<float>(delay);
    if (loop > 0 && time > 0) time -= std::floor(time / static_cast<float>(loop)) * static_cast<float>(loop);

    AnimationPose now;
    if (enter > 0 && time < static_cast<float>(enter)) {
        constexpr float shake_ticks = 5;
        const float left = 1 - share_of(time, enter);
        now = towards(from, left);
        now.shift.x += shake * left * wave(time, shake_ticks);
    } else if (leave > 0) {
        now = towards(to, share_of(time - static_cast<float>(enter + stay), leave));
    }
    now.shift += travel * time;
    if (bob != Vec2{} || throb != 0) {
        const float swing = wave(time, static_cast<float>(bob_ticks));
        now.shift += bob * swing;
        now.scale = now.scale * (1 + throb * swing);
    }
    return now;
}

Animation read_animation(TableReader& fields) {
    constexpr Range speeds{-100, 100};
    Animation animation{.delay = fields.integer("delay", {-1'000'000, 1'000'000}, 0),
                        .enter = fields.integer("enter", ranges::ticks, 0),
                        .stay = fields.integer("stay", ranges::ticks, 0),
                        .leave = fields.integer("leave", ranges::ticks, 0),
                        .loop = fields.integer("loop", ranges::ticks, 0),
                        .shake = fields.number("shake", ranges::length, 0),
                        .travel = {fields.number("travel_x", speeds, 0), fields.number("travel_y", speeds, 0)},
                        .bob = {fields.number("bob_x", ranges::offset, 0), fields.number("bob_y", ranges::offset, 0)},
                        .throb = fields.number("throb", ranges::share, 0),
                        .bob_ticks = fields.integer("bob_ticks", ranges::some_ticks, Animation().bob_ticks)};
    const AnimationPose from = read_displacement(fields, "enter");
    const AnimationPose to = read_displacement(fields, "leave");
    if (animation.enter > 0) animation.from = from;
    if (animation.leave > 0) animation.to = to;
    return animation;
}

}  // namespace turncoat
