// The limits of fairness, and the worst that a flight showed against them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace turncoat::balance {

enum class Limit : std::uint8_t { speed, density, width, reaction, warning };
inline constexpr std::array all_limits{Limit::speed, Limit::density, Limit::width, Limit::reaction, Limit::warning};

std::string_view title_of(Limit limit);

/// Throws an Error if no limits are set for that difficulty.
float bound_of(Limit limit, std::string_view difficulty);

bool breaches(Limit limit, float value, std::string_view difficulty);
bool is_worse(Limit limit, float value, float than);

struct Reading {
    float value = 0;
    std::int64_t tick = 0;
    std::string bullet;  ///< Its kind, unless the reading is of all bullets.
};

class Extremes {
public:
    /// Keeps the reading if it is worse than any before.
    void note(Limit limit, float value, std::int64_t tick, std::string_view bullet = {});

    /// Nothing if there was never anything to measure.
    const std::optional<Reading>& operator[](Limit limit) const { return worst_[static_cast<std::size_t>(limit)]; }

private:
    std::array<std::optional<Reading>, all_limits.size()> worst_;
};

}  // namespace turncoat::balance
