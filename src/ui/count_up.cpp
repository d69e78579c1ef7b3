#include "ui/count_up.hpp"

namespace turncoat {

CountUp::CountUp(const Strings& strings, std::vector<Line> lines) : strings_(&strings), lines_(std::move(lines)) {
    show();
}

std::string_view CountUp::update() {
    constexpr int ticks_per_sound = 4;
    if (done()) return {};
    ++age_;
    show();
    if (done()) return "tally-end";
    return age_ % ticks_per_sound == 1 ? "tally" : "";
}

void CountUp::show() const {
    int age = age_;
    for (const Line& line : lines_) {
        const std::int64_t counted = age >= ticks_per_line ? line.total
                                                           : line.total / ticks_per_line * age +
                                                                 line.total % ticks_per_line * age / ticks_per_line;
        line.piece.show(age > 0);
        if (age > 0) line.piece["value"].fill((strings_->*line.write)(counted));
        age -= ticks_per_line;
    }
}

}  // namespace turncoat
