// Reads the numbers in an SVG's attributes, which need nothing between them, as in "1-2.5.5".
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace turncoat::svg {

inline constexpr std::string_view spaces = " \t\r\n";

/// Takes what comes before the first of those signs, and drops the sign.
inline std::string_view take_until(std::string_view& text, std::string_view signs) {
    const std::string_view taken = text.substr(0, text.find_first_of(signs));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    std::string_view rest() const { return rest_; }

    void skip_gaps() {
        while (!rest_.empty() && (rest_.front() == ',' || rest_.front() <= ' ')) take();
    }

    bool skip(std::string_view wanted) {
        const bool there = rest_.starts_with(wanted);
        if (there) rest_.remove_prefix(wanted.size());
        return there;
    }

    char take() {
        const char next = rest_.front();
        rest_.remove_prefix(1);
        return next;
    }

    /// Always finite.
    std::optional<double> number() {
        constexpr double largest = 1e15;
        skip_gaps();
        const double sign = take_sign();
        if (!digit_at(0) && !(rest_.starts_with('.') && digit_at(1))) return std::nullopt;
        double value = 0;
        while (digit_at(0)) value = std::min(value * 10 + (take() - '0'), largest);
        double place = 1;
        for (const bool fraction = skip("."); fraction && digit_at(0);) value += (take() - '0') * (place /= 10);
        if (at_exponent()) value *= std::pow(10.0, take_exponent());
        return sign * std::min(value, largest);
    }

    /// As many as there are.
    std::vector<double> numbers() {
        std::vector<double> all;
        while (const std::optional<double> next = number()) all.push_back(*next);
        return all;
    }

private:
    bool digit_at(std::size_t at) const { return at < rest_.size() && rest_[at] >= '0' && rest_[at] <= '9'; }

    double take_sign() {
        if (skip("-")) return -1;
        skip("+");
        return 1;
    }

    // Not the unit "em".
    bool at_exponent() const {
        if (!rest_.starts_with('e') && !rest_.starts_with('E')) return false;
        return digit_at(1) || (digit_at(2) && (rest_[1] == '-' || rest_[1] == '+'));
    }

    double take_exponent() {
        take();
        const double sign = take_sign();
        double power = 0;
        while (digit_at(0)) power = std::min(power * 10 + (take() - '0'), 99.0);
        return sign * power;
    }

    std::string_view rest_;
};

}  // namespace turncoat::svg
