// The values that a number in a content file may have.
#pragma once

namespace turncoat {

/// Both ends are allowed.
struct Range {
    double low = 0;
    double high = 0;
};

namespace ranges {
inline constexpr Range share{0, 1};
inline constexpr Range length{0, 10'000};
inline constexpr Range radius{0, 800};
inline constexpr Range degrees_a_tick{-30, 30};
inline constexpr Range offset{-10'000, 10'000};
inline constexpr Range station{-2000, 640};
inline constexpr Range speed{0, 100};
inline constexpr Range ticks{0, 1'000'000};
inline constexpr Range some_ticks{1, 1'000'000};
inline constexpr Range points{0, 1'000'000'000};
}  // namespace ranges

}  // namespace turncoat
