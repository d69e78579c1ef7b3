// The ranks of an ally.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace turncoat {

enum class Rank : std::uint8_t { recruit, veteran, ace };

inline constexpr std::array all_ranks{Rank::recruit, Rank::veteran, Rank::ace};
inline constexpr std::size_t rank_count = all_ranks.size();

constexpr std::string_view word_for(Rank rank) {
    constexpr std::array<std::string_view, rank_count> words{"recruit", "veteran", "ace"};
    return words[static_cast<std::size_t>(rank)];
}

/// An ace has none above it.
constexpr Rank rank_above(Rank rank) {
    return rank == Rank::recruit ? Rank::veteran : Rank::ace;
}

}  // namespace turncoat
