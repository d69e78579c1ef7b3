#include "profile/daily.hpp"

#include <fmt/format.h>

namespace turncoat {

std::uint64_t daily_seed(std::chrono::system_clock::time_point when) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(when));
    const auto year = static_cast<std::uint64_t>(static_cast<int>(date.year()));
    return (year * 100 + static_cast<unsigned>(date.month())) * 100 + static_cast<unsigned>(date.day());
}

std::string day_of(std::uint64_t seed) {
    return fmt::format("{:04}-{:02}-{:02}", seed / 10'000, seed / 100 % 100, seed % 100);
}

}  // namespace turncoat
