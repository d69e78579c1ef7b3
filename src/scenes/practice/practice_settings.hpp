// What Practice does to help, and the rows that set it, which its own screen and the pause menu both have.
#pragma once

#include <string_view>

#include "ui/screen.hpp"
#include "view/debug/practice_overlay.hpp"

namespace turncoat {

struct PracticeSettings {
    int speed = 100;  ///< A percentage.
    PracticeOverlay marks{};
};

/// For a menu with that row in hand: left and right change its aid, and so does choosing it. Other rows do nothing.
void adjust_aids(PracticeSettings& aids, Screen& screen, std::string_view row, const MenuInput& input, bool chosen);

/// Fills the texts under the screen's "aids".
void show_aids(const PracticeSettings& aids, Screen& screen, const Strings& strings);

}  // namespace turncoat
