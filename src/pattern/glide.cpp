#include "pattern/glide.hpp"

#include "core/cpu_features.hpp"

namespace turncoat::pattern {
namespace {

constexpr std::size_t lanes = 8;
static_assert(Glide::longest % lanes == 0);

constexpr auto counting = [] {
    std::array<double, Glide::longest> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<double>(i);
    return numbers;
}();

/// A Ramp in doubles, which hold its ticks exactly. One that does not run has already arrived.
struct Track {
    double from = 0;
    double to = 0;
    double slope = 0;
    double elapsed = 0;
    double left = 0;

    Track(const Ramps& ramps, Ramps::Quantity quantity, Tick first, double resting) : to(resting) {
        if (!ramps.runs(quantity)) return;
        const Ramp& ramp = ramps[quantity];
        from = ramp.from;
        to = ramp.to;
        slope = ramp.slope;
        elapsed = static_cast<double>(first - ramp.start);
        left = static_cast<double>(ramp.end - first);
    }

    double after(double ticks) const {
        const double on_the_way = from + slope * (elapsed + ticks);
        return ticks < left ? on_the_way : to;
    }
};

template <bool Turns, bool Accelerates>
void fill(Glide& glide, Script& script, const Ramps& ramps, Tick first, std::size_t ticks) {
    const Motion motion = script.motion;
    const SinCos steady = Turns ? SinCos{} : script.present_heading();
    const Track direction(ramps, Ramps::direction, first, motion.direction);
    const Track speed(ramps, Ramps::speed, first, motion.speed);
    const Track extra_x(ramps, Ramps::extra_x, first, motion.extra_x);
    const Track extra_y(ramps, Ramps::extra_y, first, motion.extra_y);
    for (std::size_t start = 0; start < ticks; start += lanes) {
        std::array<float, lanes> xs;
        std::array<float, lanes> ys;
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const double tick = counting[start + lane];
            const Vec2 velocity = velocity_of({.speed = speed.after(tick),
                                               .extra_x = Accelerates ? extra_x.after(tick) : motion.extra_x,
                                               .extra_y = Accelerates ? extra_y.after(tick) : motion.extra_y},
                                              Turns ? sin_cos_unbranched(direction.after(tick)) : steady);
            xs[lane] = velocity.x;
            ys[lane] = velocity.y;
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) glide.velocities[start + lane] = {xs[lane], ys[lane]};
    }
}

void fill_any(Glide& glide, Script& script, const Ramps& ramps, Tick first, std::size_t ticks) {
    const bool accelerates = ramps.runs(Ramps::extra_x) || ramps.runs(Ramps::extra_y);
    if (!ramps.runs(Ramps::direction)) {
        fill<false, true>(glide, script, ramps, first, ticks);
    } else if (accelerates) {
        fill<true, true>(glide, script, ramps, first, ticks);
    } else {
        fill<true, false>(glide, script, ramps, first, ticks);
    }
}

#ifdef TURNCOAT_AVX2
[[gnu::target("avx2"), gnu::flatten]] void fill_with_avx2(Glide& glide, Script& script, const Ramps& ramps, Tick first,
                                                          std::size_t ticks) {
    fill_any(glide, script, ramps, first, ticks);
}
#endif

}  // namespace

void plan_glide(Glide& glide, Script& script, const Ramps& ramps, Tick first, std::size_t ticks) {
#ifdef TURNCOAT_AVX2
    if (has_avx2()) {
        fill_with_avx2(glide, script, ramps, first, ticks);
        return;
    }
#endif
    fill_any(glide, script, ramps, first, ticks);
}

}  // namespace turncoat::pattern
