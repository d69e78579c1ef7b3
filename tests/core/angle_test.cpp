#include "core/angle.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include "core/random.hpp"
#include "support/printers.hpp"

using namespace turncoat;

TEST_CASE("sine, cosine and bearing agree with libm") {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const double degrees = random.unit() * 2000 - 1000;
        const double radians = degrees * std::numbers::pi / 180;
        CHECK(std::abs(sin_cos(degrees).sin - std::sin(radians)) < 1e-14);
        CHECK(std::abs(sin_cos(degrees).cos - std::cos(radians)) < 1e-14);
        CHECK(std::abs(bearing(std::sin(radians), -std::cos(radians)) - std::fmod(degrees + 1080, 360)) < 1e-11);
    }
}

TEST_CASE("quarter turns are exact, clockwise from up") {
    CHECK(heading(0) == Vec2{0, -1});
    CHECK(heading(90) == Vec2{1, 0});
    CHECK(heading(180) == Vec2{0, 1});
    CHECK(heading(-90) == Vec2{-1, 0});
    CHECK(bearing({0, 5}) == 180);
    CHECK(bearing({-5, 0}) == 270);
    CHECK(rotated({3, -4}, 90) == Vec2{4, 3});
}

TEST_CASE("a turn between two angles goes the short way") {
    CHECK(turn_between(350, 10) == 20);
    CHECK(turn_between(10, 350) == -20);
    CHECK(turn_between(0, 725) == 5);
}

TEST_CASE("an angle that is not a number counts as zero") {
    CHECK(sin_cos(std::numeric_limits<double>::quiet_NaN()).cos == 1);
    CHECK(sin_cos(std::numeric_limits<double>::infinity()).sin == 0);
    CHECK(bearing({}) == 0);
}

TEST_CASE("bearings that are worked out together have the bits of those worked out alone") {
    Random random(2);
    std::vector<Vec2> steps;
    const std::array edges{0.0f, -0.0f, 1.0f, -1.0f, -1e-30f, 1e30f, std::numeric_limits<float>::infinity()};
    for (const float x : edges) {
        for (const float y : edges) steps.push_back({x, y});
    }
    for (int i = 0; i < 5000; ++i) steps.push_back(heading(static_cast<float>(random.unit() * 360)) * 77.0f);
    std::vector<double> together(steps.size());
    bearings(steps, together);
    int differing = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const double alone = bearing(static_cast<double>(steps[i].x), static_cast<double>(steps[i].y));
        differing += std::bit_cast<std::uint64_t>(alone) == std::bit_cast<std::uint64_t>(together[i]) ? 0 : 1;
    }
    CHECK(differing == 0);
}
