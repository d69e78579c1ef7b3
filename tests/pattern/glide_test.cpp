// Ticks that are worked out together must have the bits that they would have one by one.
#include "pattern/glide.hpp"

#include <bit>

#include "support/printers.hpp"

using namespace turncoat;
using namespace turncoat::pattern;

TEST_CASE("the sine and cosine with no branch have the bits of those with") {
    const auto bits = [](SinCos pair) { return std::bit_cast<std::array<std::uint64_t, 2>>(pair); };
    Random random{3};
    int differing = 0;
    for (int i = -4000; i < 4000; ++i) {
        for (const double degrees : {i * 22.5, i * random.unit(), i * random.unit() * 2e5})
            differing += bits(sin_cos_unbranched(degrees)) == bits(sin_cos(degrees)) ? 0 : 1;
    }
    CHECK(differing == 0);
}

TEST_CASE("a glide has the velocities that its ramps give tick by tick") {
    Random random{4};
    const auto some = [&](double most) { return (2 * random.unit() - 1) * most; };
    int differing = 0;
    for (unsigned trial = 0; trial < 480; ++trial) {
        Script script{.motion = {some(720), some(5), some(2), some(2)}};
        Ramps ramps;
        for (const Ramps::Quantity quantity : {Ramps::direction, Ramps::speed, Ramps::extra_x, Ramps::extra_y}) {
            const Tick start = random.below(10);
            const double reach = quantity == Ramps::direction ? 720 : 5;
            const Ramp ramp{start, 10 + random.below(40), some(reach), some(reach), some(reach / 20)};
            if ((trial >> quantity & 1U) != 0) ramps.start(quantity, ramp);
        }
        Glide glide{};
        const std::size_t ticks = 1 + trial % Glide::longest;
        plan_glide(glide, script, ramps, 10, ticks);

        Motion motion = script.motion;
        for (std::size_t i = 0; i < ticks; ++i) {
            ramps.apply(10 + static_cast<Tick>(i), motion);
            const Vec2 alone = velocity_of(motion, sin_cos(motion.direction));
            differing +=
                std::bit_cast<std::uint64_t>(alone) == std::bit_cast<std::uint64_t>(glide.velocities[i]) ? 0 : 1;
        }
    }
    CHECK(differing == 0);
}
