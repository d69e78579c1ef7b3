#include "scenes/practice/practice_settings.hpp"

namespace turncoat {
namespace {

constexpr int slowest = 50;
constexpr int fastest = 100;
constexpr int speed_step = 10;

// The arrows stop at the ends. Choosing the row has only one way to go, so it goes round.
int next_speed(int speed, const MenuInput& input) {
    if (input.left == input.right) return speed <= slowest ? fastest : std::max(slowest, speed - speed_step);
    return std::clamp(speed + (input.right ? speed_step : -speed_step), slowest, fastest);
}

}  // namespace

void adjust_aids(PracticeSettings& aids, Screen& screen, std::string_view row, const MenuInput& input, bool chosen) {
    if (!chosen && input.left == input.right) return;
    if (row == "speed") {
        aids.speed = next_speed(aids.speed, input);
    } else if (row == "hitboxes") {
        aids.marks.hitboxes = !aids.marks.hitboxes;
    } else if (row == "threats") {
        aids.marks.threats = !aids.marks.threats;
    } else {
        return;
    }
    if (!chosen) screen["menu-move"].play();
}

void show_aids(const PracticeSettings& aids, Screen& screen, const Strings& strings) {
    const WidgetRef values = screen["aids"];
    values["speed-value"].change(std::to_string(aids.speed));
    values["hitboxes-value"].change(strings[aids.marks.hitboxes ? "practice.on" : "practice.off"]);
    values["threats-value"].change(strings[aids.marks.threats ? "practice.on" : "practice.off"]);
}

}  // namespace turncoat
