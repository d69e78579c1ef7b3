// Colours as they look to someone who lacks one kind of cone, by the model of Machado, Oliveira and Fernandes (2009).
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace turncoat {

/// Red, green and blue in sRGB, or lightness and the two opponent axes of CIELAB.
using Triple = std::array<float, 3>;

struct Vision {
    std::string_view name;
    std::array<Triple, 3> mixing;  ///< Of linear light.

    /// From sRGB, out of 255, to CIELAB.
    Triple see(Triple colour) const {
        constexpr std::array<Triple, 3> to_xyz{
            {{0.4124f, 0.3576f, 0.1805f}, {0.2126f, 0.7152f, 0.0722f}, {0.0193f, 0.1192f, 0.9505f}}};
        for (float& level : colour) level = std::pow(level / 255, 2.2f);
        constexpr Triple white{0.9505f, 1, 1.089f};
        Triple xyz = times(to_xyz, times(mixing, colour));
        for (std::size_t i = 0; i < xyz.size(); ++i) xyz[i] /= white[i];
        for (float& share : xyz) share = share > 0.008856f ? std::cbrt(share) : 7.787f * share + 16.0f / 116;
        return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
    }

    /// About 2 can just be seen, side by side.
    float difference(Triple a, Triple b) const {
        a = see(a);
        b = see(b);
        return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    }

    static Triple times(const std::array<Triple, 3>& rows, Triple by) {
        Triple product{};
        for (std::size_t i = 0; i < rows.size(); ++i) {
            product[i] = std::clamp(rows[i][0] * by[0] + rows[i][1] * by[1] + rows[i][2] * by[2], 0.0f, 1.0f);
        }
        return product;
    }
};

inline constexpr std::array dichromacies{
    Vision{"protan", {{{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}}}},
    Vision{"deutan", {{{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}}}},
    Vision{"tritan", {{{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}}}},
};

}  // namespace turncoat
