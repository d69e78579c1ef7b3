// A tally whose lines appear one after another, each counting up to its total.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "ui/screen.hpp"

namespace turncoat {

class CountUp {
public:
    static constexpr int ticks_per_line = 12;

    struct Line {
        WidgetRef piece;  ///< With a text called "value" under it.
        std::int64_t total = 0;
        std::string (Strings::*write)(std::int64_t) const = &Strings::number;
    };

    CountUp(const Strings& strings, std::vector<Line> lines);

    /// Returns the name of the sound that this tick calls for, or nothing.
    std::string_view update();

    /// The next update is the last.
    void skip() { age_ = std::max(age_, length() - 1); }
    bool done() const { return age_ == length(); }

private:
    int length() const { return static_cast<int>(lines_.size()) * ticks_per_line; }
    void show() const;

    const Strings* strings_;
    std::vector<Line> lines_;
    int age_ = 0;
};

}  // namespace turncoat
