// The Daily run: everyone who flies it on one day, by UTC, has the same seed.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace turncoat {

/// The date as a number: 20261225.
std::uint64_t daily_seed(std::chrono::system_clock::time_point when = std::chrono::system_clock::now());

/// The day that has that seed, as YYYY-MM-DD.
std::string day_of(std::uint64_t seed);

}  // namespace turncoat
