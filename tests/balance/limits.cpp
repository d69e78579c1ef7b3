#include "balance/limits.hpp"

#include <fmt/format.h>

#include "core/error.hpp"

namespace turncoat::balance {
namespace {

constexpr std::array<std::string_view, 4> difficulties{"easy", "normal", "hard", "insane"};

struct LimitRow {
    std::string_view title;
    bool ceiling = false;
    std::array<float, difficulties.size()> bounds{};
};

// Not read from rules.toml, so that loosening the rules there shows as a breach here.
constexpr std::array<LimitRow, all_limits.size()> limit_rows{{
    {"Bullet speed in units a tick, at most", true, {2.5f, 3.5f, 4.5f, 6}},
    {"Hostile bullets alive, at most", true, {160, 450, 800, 1400}},
    {"Width of the way through, at least", false, {48, 32, 22, 14}},
    {"Ticks from a bullet's birth to its reaching you, at least", false, {50, 36, 28, 22}},
    {"Ticks of warning for a lance, at least", false, {60, 45, 36, 30}},
}};

// A speed is the difference of two positions, each of which was rounded to a float.
constexpr float rounding = 0.001f;

const LimitRow& row_of(Limit limit) {
    return limit_rows[static_cast<std::size_t>(limit)];
}

}  // namespace

std::string_view title_of(Limit limit) {
    return row_of(limit).title;
}

float bound_of(Limit limit, std::string_view difficulty) {
    for (std::size_t i = 0; i < difficulties.size(); ++i) {
        if (difficulties[i] == difficulty) return row_of(limit).bounds[i];
    }
    throw Error(fmt::format("the difficulty '{}' has no limits: add them to tests/balance/limits.cpp", difficulty));
}

bool breaches(Limit limit, float value, std::string_view difficulty) {
    return is_worse(limit, value, bound_of(limit, difficulty));
}

bool is_worse(Limit limit, float value, float than) {
    return row_of(limit).ceiling ? value > than + rounding : value < than - rounding;
}

void Extremes::note(Limit limit, float value, std::int64_t tick, std::string_view bullet) {
    std::optional<Reading>& worst = worst_[static_cast<std::size_t>(limit)];
    if (!worst || is_worse(limit, value, worst->value)) worst = Reading{value, tick, std::string(bullet)};
}

}  // namespace turncoat::balance
